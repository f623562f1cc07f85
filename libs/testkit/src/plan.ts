import {
  at,
  mostAppealing,
  pick,
  withDefaults,
  type Context,
  type Game,
  type Options,
  type Random,
  type Seat,
  type Typed,
} from '@turnstone/engine';

/** Random seats reach the odd corners of a game, and purposeful ones (by `appeal`) its depths. */
export type Style = 'random' | 'purposeful';

/** All that it takes to play one game again exactly. */
export interface Plan {
  seed: number;
  /** How each seat plays. */
  seats: readonly Style[];
  /** One that is left out has its default. */
  options?: Options;
}

/** A game that needs more decisions than this is taken never to end. */
export const MOST_DECISIONS = 10_000;

export interface Move {
  seat: Seat;
  action: Typed;
}

/** The first state, to be played in place. */
export function setUp(game: Game, { seats, options }: Plan, table: Context<Typed>): object {
  return game.setup(seats.length, table, withDefaults(game, options));
}

/** Of several seats that are to act, any may be first. */
export function nextMove(game: Game, state: object, { seats }: Plan, random: Random): Move {
  const seat = pick(game.toAct(state), random);
  const action =
    at(seats, seat) === 'purposeful'
      ? mostAppealing(game, state, seat, random)
      : pick(game.actions(state, seat), random);
  return { seat, action };
}
