import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts';
import { BotPool } from './bots/bot-pool';
import { HistoryService } from './history/history.service';
import { RecordsService } from './history/records.service';
import { HookRunner, TableHooks } from './hooks';
import { ListingService } from './listing.service';
import { InstructionsService } from './play/instructions.service';
import { PausedTablesService } from './play/paused-tables.service';
import { PlayService } from './play/play.service';
import { Referee } from './play/referee';
import { BotTables } from './scheduler/bot-tables';
import { ScheduledSteps } from './scheduler/scheduled-steps';
import { Scheduler } from './scheduler/scheduler';
import { OpeningService } from './seating/opening.service';
import { PlayerChanges } from './seating/player-changes';
import { SeatWriter } from './seating/seat-writer';
import { SeatingService } from './seating/seating.service';
import { Archiver } from './storage/archiver';
import { StepReader } from './storage/step-reader';
import { StepWriter } from './storage/step-writer';
import { TableStore } from './storage/table-store';
import { TablesController } from './tables.controller';
import { TablesGateway } from './tables.gateway';
import { BroadcastGateway } from './watching/broadcast.gateway';
import { PresenceService } from './watching/presence.service';
import { WatchingService } from './watching/watching.service';

const shared = [
  HistoryService,
  ListingService,
  OpeningService,
  PausedTablesService,
  PlayerChanges,
  PlayService,
  RecordsService,
  Referee,
  SeatingService,
  StepReader,
  TableStore,
  BotPool,
  WatchingService,
  { provide: TableHooks, useExisting: HookRunner },
];

@Module({
  imports: [AccountsModule],
  controllers: [TablesController],
  providers: [
    ...shared,
    Scheduler,
    BroadcastGateway,
    Archiver,
    PresenceService,
    BotTables,
    ScheduledSteps,
    HookRunner,
    InstructionsService,
    SeatWriter,
    StepWriter,
    TablesGateway,
  ],
  exports: shared,
})
export class TablesModule {}
