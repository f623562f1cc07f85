import type { SearchBudget, Seat, Typed } from './game';
import type { Random } from './random';

export type Level = 'easy' | 'normal' | 'hard';

/** How a decision compares with the best one. */
export interface Assessment<Action = Typed> {
  /** What it lost in equity, where 1 is what a plain win of the game or round at hand is worth. */
  equity: number;
  /** What it lost in the chance of winning, from 0 to 1. */
  cost: number;
  /** Absent if nothing was better. */
  better?: Action;
}

/**
 * For a game that can put a number on any position, such as by a trained network. It takes the place
 * of the general bots and reviews. It may be large, so it is kept apart from what a page can import.
 */
export interface Expert<
  View extends object = object,
  Action extends Typed = Typed,
  Event extends Typed = Typed,
> {
  /** One of the seat's actions. */
  choose(view: View, seat: Seat, level: Level, random: Random, budget: SearchBudget): Action;
  /** Nothing for a decision that says nothing about a player's skill, such as a forced move. */
  assess(view: View, seat: Seat, played: Action): Assessment<Action> | undefined;
  /** Each seat's chance of winning, from the spectator's view. */
  chances(view: View): number[];
  /**
   * What chance added to each seat's chance of winning in a step, over what it gives on average. `view`
   * is the spectator's from before the `events`, or from after them for the set-up.
   */
  luck(view: View, events: Event[]): number[];
}
