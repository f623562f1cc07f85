import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { AccountsModule, PasswordHasher } from './accounts';
import { AboutController } from './features/about';
import { AdminModule } from './features/admin';
import { BackupModule, Dumper } from './features/backup';
import { BotAccountsModule } from './features/bot-accounts';
import { ChatModule } from './features/chat';
import { ClubModule } from './features/club';
import { DaysAwayModule } from './features/days-away';
import { EmailModule } from './features/email';
import { EventsModule, Pairer } from './features/events';
import { HintsModule } from './features/hints';
import { LobbyModule } from './features/lobby';
import { MatchmakingModule } from './features/matchmaking';
import { MembersModule } from './features/members';
import { MonitoringModule } from './features/monitoring';
import { MyAccountModule } from './features/my-account';
import { NotesModule } from './features/notes';
import { NotificationsModule } from './features/notifications';
import { PageFactsModule } from './features/page-facts';
import { ProfilesModule } from './features/profiles';
import { RatingsModule } from './features/ratings';
import { ReplaysModule } from './features/replays';
import { ReviewsModule } from './features/reviews';
import { Clock, Sweeper } from './platform/clock';
import { Database } from './platform/database';
import { ProblemFilter } from './platform/errors';
import { RateLimits, ReadQueue } from './platform/limits';
import { Mailer } from './platform/mail';
import { REDIS, type Redis } from './platform/redis';
import { SETTINGS, type Settings } from './platform/settings';
import { DowntimeGateway, SiteTime } from './platform/site-time';
import { Games, TablesModule, Workers } from './tables';

/** What every feature may ask for. */
export interface Foundations {
  settings: Settings;
  database: Database;
  games: Games;
  clock: Clock;
  workers: Workers;
  pairer: Pairer;
  hasher: PasswordHasher;
  dumper: Dumper;
  redis: Redis | null;
}

@Module({
  imports: [
    AccountsModule,
    TablesModule,
    LobbyModule,
    EventsModule,
    HintsModule,
    NotesModule,
    DaysAwayModule,
    ReviewsModule,
    BotAccountsModule,
    ReplaysModule,
    RatingsModule,
    MembersModule,
    ProfilesModule,
    MatchmakingModule,
    NotificationsModule,
    ChatModule,
    MyAccountModule,
    EmailModule,
    ClubModule,
    PageFactsModule,
    AdminModule,
    BackupModule,
    MonitoringModule,
  ],
  controllers: [AboutController],
  providers: [DowntimeGateway, { provide: APP_FILTER, useClass: ProblemFilter }],
})
export class AppModule {
  static on({
    settings,
    database,
    games,
    clock,
    workers,
    pairer,
    hasher,
    dumper,
    redis,
  }: Foundations): DynamicModule {
    const providers = [
      { provide: SETTINGS, useValue: settings },
      { provide: Database, useValue: database },
      { provide: Games, useValue: games },
      { provide: Clock, useValue: clock },
      { provide: Workers, useValue: workers },
      { provide: Pairer, useValue: pairer },
      { provide: PasswordHasher, useValue: hasher },
      { provide: Dumper, useValue: dumper },
      { provide: REDIS, useValue: redis },
      Mailer,
      RateLimits,
      ReadQueue,
      SiteTime,
      Sweeper,
    ];
    return { module: AppModule, global: true, providers, exports: providers };
  }
}
