import type { Context, Options, Random, Typed, Viewer } from '@turnstone/engine';

/** What the suite can't learn from a `Game`. All of it is optional. */
export interface Briefing<State = object, Event = Typed> {
  /**
   * Changes at random, in place, all that the rule book hides from `viewer`. Without it the suite
   * has only `imagine` to go by, and so misses a secret that `view` and `imagine` both give away.
   */
  disguise?(state: State, viewer: Viewer, random: Random): void;
  /**
   * Whether the rule book hides the pending choice from the others. Without it, any choice that
   * leaves no trace in their views is taken to be secret, even an open one that was then undone.
   */
  choosesInSecret?(state: State): boolean;
  /** Other ways to set up, such as with a stacked deck, to be mixed with the game's own. */
  openings?: Record<string, (players: number, table: Context<Event>, options: Options) => State>;
  /** The only ways to set the options. Without it, each value is tried alone, and then any mixture. */
  options?: readonly Options[];
  /** Things that seldom happen. The suite looks for games with each, and fails if it finds none. */
  rarities?: { all: readonly string[]; among(events: Event[]): string[] };
  /** How many games each property is tried on, besides those with rarities. */
  games?: number;
  /** Another seed gives other games. */
  seed?: number;
}
