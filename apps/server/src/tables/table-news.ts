import { Injectable } from '@nestjs/common';
import type { StepMessage, TableSummary, Viewer } from '@turnstone/contracts';
import { Subject } from 'rxjs';
import type { Change, StartedTable } from './table';

export interface StepNews {
  before: StartedTable;
  table: StartedTable;
  change: Change;
  messages: Map<Viewer, () => StepMessage>;
  /** From when it was asked for. */
  tookMs: number;
}

/** A table was created, reseated, started or closed. */
export interface SeatingNews {
  id: string;
  before?: TableSummary;
  table?: TableSummary;
  /** The player who changed the seats. */
  by?: string;
  /** Set as a table is opened, if those for whom it keeps seats are to be told. */
  occasion?: 'challenge' | 'rematch';
  /** Set as a rematch is opened: the table that it follows. */
  follows?: string;
}

/** What has been committed, for sockets, the lobby and the alarms. Nothing is told any sooner. */
@Injectable()
export class TableNews {
  readonly steps = new Subject<StepNews>();
  readonly seating = new Subject<SeatingNews>();
}
