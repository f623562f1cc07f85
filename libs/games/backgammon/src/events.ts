import type { Seat } from '@turnstone/engine';
import type { Board } from './checkers';
import type { Dice, Result, Score, Turn, Win } from './state';

/** Everybody hears everything. Every die that is thrown is in one `opened` or `rolled`. */
export type Event =
  /** `game` counts from 1. */
  | { type: 'game-started'; game: number; score: Score; crawford: boolean }
  /** One die for each, in seat order. `seat` plays them both, or is null if they are thrown again. */
  | { type: 'opened'; dice: readonly [number, number]; seat: Seat | null }
  /** A blocked throw has no legal play, and the turn passes. */
  | { type: 'rolled'; seat: Seat; dice: Dice; blocked: boolean }
  | ({ type: 'played' } & Turn)
  /** `value` is what the cube shows if it is taken. */
  | { type: 'doubled' | 'took' | 'dropped'; seat: Seat; value: number }
  /** A concession is offered, and the opponent answers. */
  | { type: 'conceded' | 'accepted' | 'declined'; seat: Seat; win: Win }
  /** `board` is as the game left it, and `score` includes its points. */
  | ({ type: 'game-won'; score: Score; board: Board } & Result);
