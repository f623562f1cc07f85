import { Module, type DynamicModule } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module';
import { AdminModule } from './admin/admin.module';
import { BackupModule } from './backup/backup.module';
import { BotAccountsModule } from './bot-accounts/bot-accounts.module';
import { Workers } from './bots/workers';
import { ChatModule } from './chat/chat.module';
import { Database } from './database/database';
import { DutiesModule } from './duties/duties.module';
import { EdgeModule } from './edge/edge.module';
import { RateLimits } from './edge/rate-limits';
import { ReadQueue } from './edge/read-queue';
import { HintsModule } from './hints/hints.module';
import { LobbyModule } from './lobby/lobby.module';
import { MatchesModule } from './matches/matches.module';
import { MyAccountModule } from './my-account/my-account.module';
import { REDIS, type Redis } from './nodes/redis';
import { NotificationsModule } from './notifications/notifications.module';
import { OperationsModule } from './operations/operations.module';
import { ProfilesModule } from './profiles/profiles.module';
import { RatingsModule } from './ratings/ratings.module';
import { ReplaysModule } from './replays/replays.module';
import { ReviewsModule } from './reviews/reviews.module';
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
  workers: Workers;
  redis: Redis | null;
}

@Module({
  imports: [
    EdgeModule,
    AccountsModule,
    LobbyModule,
    TablesModule,
    DutiesModule,
    HintsModule,
    ReviewsModule,
    BotAccountsModule,
    ReplaysModule,
    RatingsModule,
    ProfilesModule,
    MatchesModule,
    NotificationsModule,
    ChatModule,
    MyAccountModule,
    AdminModule,
    BackupModule,
    OperationsModule,
  ],
  controllers: [SiteController],
})
export class AppModule {
  static on({ settings, database, games, clock, workers, redis }: Foundations): DynamicModule {
    const providers = [
      { provide: SETTINGS, useValue: settings },
      { provide: Database, useValue: database },
      { provide: Games, useValue: games },
      { provide: Clock, useValue: clock },
      { provide: Workers, useValue: workers },
      { provide: REDIS, useValue: redis },
      RateLimits,
      ReadQueue,
      SiteTime,
    ];
    return { module: AppModule, global: true, providers, exports: providers };
  }
}
