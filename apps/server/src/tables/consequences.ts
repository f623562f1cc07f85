import { Injectable } from '@nestjs/common';
import type { Ask, Queries } from '../database/database';
import type { NewStep } from './storage/step-writer';
import type { SeatingNews } from './table-news';

export type Consequence = (queries: Queries) => Promise<void>;

/**
 * What other features store in the same commit as a step or a seating, so that it happens exactly
 * once, whatever is killed. A step that has a consequence can't share its commit, so most have none.
 */
@Injectable()
export class Consequences {
  readonly ofSteps: ((step: NewStep) => Consequence | undefined)[] = [];
  /** The start of a game counts as the seating that filled its table, and not as a step. */
  readonly ofSeatings: ((ask: Ask, seating: SeatingNews) => Promise<void>)[] = [];

  of(step: NewStep): Consequence[] {
    return this.ofSteps.flatMap((follow) => follow(step) ?? []);
  }
}
