import { Injectable } from '@nestjs/common';
import type { StepMessage, TableSummary, Viewer } from '@turnstone/contracts';
import type { Change, NewStep, StartedTable } from '@turnstone/table';
import { Subject, type Observable } from 'rxjs';
import type { Queries } from '../platform/database';

export interface StepEvent {
  before: StartedTable;
  table: StartedTable;
  change: Change;
  messages: Map<Viewer, () => StepMessage>;
  /** From when it was asked for. */
  tookMs: number;
}

/** A running table was changed without a step. */
export interface RevisionEvent {
  before: StartedTable;
  table: StartedTable;
}

/** A table was created, reseated, started or closed. */
export interface SeatingEvent {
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

/** Gives what is to be stored with a step. Such a step can't share its commit, so most get nothing. */
type StepHook = (step: NewStep) => ((queries: Queries) => Promise<void>) | undefined;
type SeatingHook = (queries: Queries, seating: SeatingEvent) => Promise<void>;

/** How features follow tables, so that `tables` need know none of them. */
export abstract class TableHooks {
  /** These four tell of what has been committed. A crash can lose one, and a listener that throws is logged. */
  abstract readonly steps: Observable<StepEvent>;
  abstract readonly seating: Observable<SeatingEvent>;
  abstract readonly revised: Observable<RevisionEvent>;
  /** A player there has a new name, has taken days away, or has deleted their account. */
  abstract readonly playerChanged: Observable<TableSummary>;

  /** These two run inside the commit, for what must happen exactly once. */
  abstract inStepCommit(hook: StepHook): void;
  /** A game's start counts as the seating that filled its table, and not as a step. */
  abstract inSeatingCommit(hook: SeatingHook): void;
}

/** The side of the hooks that only `tables` sees. */
@Injectable()
export class HookRunner implements TableHooks {
  readonly steps = new Subject<StepEvent>();
  readonly seating = new Subject<SeatingEvent>();
  readonly revised = new Subject<RevisionEvent>();
  readonly playerChanged = new Subject<TableSummary>();
  private readonly stepHooks: StepHook[] = [];
  private readonly seatingHooks: SeatingHook[] = [];

  inStepCommit(hook: StepHook): void {
    this.stepHooks.push(hook);
  }

  inSeatingCommit(hook: SeatingHook): void {
    this.seatingHooks.push(hook);
  }

  writesWith(step: NewStep): NonNullable<ReturnType<StepHook>>[] {
    return this.stepHooks.flatMap((hook) => hook(step) ?? []);
  }

  async writeWith(queries: Queries, seating: SeatingEvent): Promise<void> {
    for (const hook of this.seatingHooks) await hook(queries, seating);
  }
}
