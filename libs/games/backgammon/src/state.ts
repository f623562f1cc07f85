import type { Seat } from '@turnstone/engine';
import { ofSeat, type Board, type Step } from './checkers';
import type { Settings } from './options';

/** The higher first. */
export type Dice = readonly [number, number];

/** In seat order. */
export type Score = readonly [number, number];

/** A single game, a gammon or a backgammon: what the cube is multiplied by. */
export type Win = 1 | 2 | 3;

export interface Cube {
  readonly value: number;
  /** Null while it is in the middle. */
  readonly owner: Seat | null;
}

/** What the player whose turn it is has put to the opponent. */
export type Offer =
  { readonly type: 'double' } | { readonly type: 'concession'; readonly win: Win };

/** A throw and what was done with it. It has no steps if it was blocked. */
export interface Turn {
  readonly seat: Seat;
  readonly dice: Dice;
  readonly steps: readonly Step[];
}

/** How one game of the match ended. */
export interface Result {
  readonly winner: Seat;
  readonly by: 'bearing-off' | 'drop' | 'concession';
  readonly win: Win;
  readonly cube: number;
  /** `win` times `cube`, even if that is more than the match needs. */
  readonly points: number;
}

/** Nothing is hidden, so a view is a state too. Fields are replaced, and never changed in place. */
export interface State {
  options: Settings;
  /** The finished games. */
  results: readonly Result[];
  score: Score;
  /** Whether this is the Crawford game. */
  crawford: boolean;
  board: Board;
  cube: Cube;
  /** Whose turn it is, even while the opponent answers an offer. */
  turn: Seat;
  /** Null until they are thrown. */
  dice: Dice | null;
  offer: Offer | null;
  /** The highest concession that was declined in this turn, or 0. Another must be higher. */
  declined: Win | 0;
  /** This game's last play, and the blocked throws since. */
  recent: readonly Turn[];
}

/** What is to be decided: whether to double, a play, or the answer to an offer. */
export type Phase = 'roll' | 'play' | 'double' | 'concession' | 'over';

export function phaseOf(state: State): Phase {
  if (isOver(state)) return 'over';
  return state.offer?.type ?? (state.dice ? 'play' : 'roll');
}

export const isOver = ({ score, options }: State): boolean =>
  score[0] >= options.length || score[1] >= options.length;

/** The points that a seat still needs. */
export const awayOf = ({ score, options }: State, seat: Seat): number =>
  options.length - ofSeat(score, seat);

/** Of a view, it keeps only the state. */
export function clone(state: State): State {
  const { options, results, score, crawford, board, cube } = state;
  const { turn, dice, offer, declined, recent } = state;
  return { options, results, score, crawford, board, cube, turn, dice, offer, declined, recent };
}
