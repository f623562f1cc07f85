import { Module, type DynamicModule } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module';
import { BackupModule } from './backup/backup.module';
import { Database } from './database/database';
import { DutiesModule } from './duties/duties.module';
import { EdgeModule } from './edge/edge.module';
import { RateLimits } from './edge/rate-limits';
import { LobbyModule } from './lobby/lobby.module';
import { SETTINGS, type Settings } from './settings';
import { Games } from './site/games';
import { SiteController } from './site/site.controller';
import { TablesModule } from './tables/tables.module';
import { Clock } from './time/clock';
import { SiteTime } from './time/site-time';

/** What every feature may ask for. */
export interface Foundations {
  settings: Settings;
  database: Database;
  games: Games;
  clock: Clock;
}

@Module({
  imports: [EdgeModule, AccountsModule, LobbyModule, TablesModule, DutiesModule, BackupModule],
  controllers: [SiteController],
})
export class AppModule {
  static on({ settings, database, games, clock }: Foundations): DynamicModule {
    const providers = [
      { provide: SETTINGS, useValue: settings },
      { provide: Database, useValue: database },
      { provide: Games, useValue: games },
      { provide: Clock, useValue: clock },
      RateLimits,
      SiteTime,
    ];
    return { module: AppModule, global: true, providers, exports: providers };
  }
}
