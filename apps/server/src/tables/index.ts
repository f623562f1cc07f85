export { BotPool } from './bots/bot-pool';
export type { Task } from './bots/tasks';
export { Workers } from './bots/workers';
export { Games } from './games';
export { HistoryService } from './history/history.service';
export { neverDealt, RecordsService } from './history/records.service';
export { noteUnrated, unratedSeatsAt } from './history/unrated-seats';
export { TableHooks, type RevisionEvent, type SeatingEvent } from './hooks';
export { ListingService } from './listing.service';
export { PausedTablesService } from './play/paused-tables.service';
export { PlayService } from './play/play.service';
export { Referee } from './play/referee';
export {
  anonymizeSeatsOf,
  anonymizingPastOf,
  lockTablesOf,
  reviseCorrespondenceOf,
  unfinishedTablesOf,
} from './player-tables';
export { newTableId, OpeningService, type OpenTables } from './seating/opening.service';
export { PlayerChanges } from './seating/player-changes';
export { SeatingService } from './seating/seating.service';
export { StepReader } from './storage/step-reader';
export { TableStore } from './storage/table-store';
export { TablesModule } from './tables.module';
export { WatchingService } from './watching/watching.service';
