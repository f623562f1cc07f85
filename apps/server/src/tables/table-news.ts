import { Injectable } from '@nestjs/common';
import type { StepMessage, TableSummary, Viewer } from '@turnstone/contracts';
import { Subject } from 'rxjs';
import type { StartedTable } from './table';

export interface StepNews {
  before: StartedTable;
  table: StartedTable;
  messages: Map<Viewer, StepMessage>;
}

/** A table was created, reseated, started or closed. */
export interface SeatingNews {
  id: string;
  before?: TableSummary;
  table?: TableSummary;
}

/** What has been committed, for sockets, the lobby and the alarms. Nothing is told any sooner. */
@Injectable()
export class TableNews {
  readonly steps = new Subject<StepNews>();
  readonly seating = new Subject<SeatingNews>();
}
