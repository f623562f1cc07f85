import { isRace, opponentOf } from '../checkers';
import { positionOf } from '../plays';
import type { State, Win } from '../state';
import { searchPlays } from './checker-play';
import { deepen, glanceAt, UNLIMITED, worthOf, worthOfThrowing, type Line } from './lookahead';
import { stakesOf } from './match-equity';
import type { Stakes } from './stakes';

/** For each throw of lookahead, how close in equity a decision must be to get it. */
const CLOSE = [0.2, 0.08];
/** In equity. The network never calls a gammon quite impossible, and nobody should play on for that. */
export const NOT_WORTH_PLAYING_FOR = 0.005;

/** The chance of the match after each course, for the player whose turn it is. */
export interface Courses {
  waiting: number;
  taken: number;
  dropped: number;
}

/** What a decision gains over its alternative, in chances of the match for whoever makes it. */
export type Gain = (courses: Courses) => number;

export const ofDoubling: Gain = ({ waiting, taken, dropped }) => Math.min(taken, dropped) - waiting;
export const ofTaking: Gain = ({ taken, dropped }) => dropped - taken;

const lineOf = ({ board, turn }: State) => glanceAt(positionOf(board, turn));

function coursesOf(line: Line, stakes: Stakes): Courses {
  return {
    waiting: worthOfThrowing(line, stakes),
    taken: worthOfThrowing(line, stakes.doubled),
    dropped: stakes.win,
  };
}

export function glanceAtCube(state: State): Courses {
  return coursesOf(lineOf(state), stakesOf(state, state.turn));
}

/** Until the race, it looks further only while the `gain` may be near 0, or below. */
export function searchCube(state: State, gain: Gain, budget = UNLIMITED): Courses {
  const stakes = stakesOf(state, state.turn);
  const line = lineOf(state);
  let courses = coursesOf(line, stakes);
  for (const [index, close] of CLOSE.entries()) {
    // The model of the cube is at its worst near the end of a race, where looking ahead is cheap.
    const isClear = gain(courses) > close * stakes.point && !isRace(state.board);
    if (isClear || !deepen(line, index + 1, stakes, budget)) break;
    courses = coursesOf(line, stakes);
  }
  return courses;
}

/** Whether a concession gives the opponent of the player whose turn it is as much as playing on. */
export function isEnough(state: State, win: Win, budget = UNLIMITED): boolean {
  const stakes = stakesOf(state, opponentOf(state.turn));
  const isAll = (stakes.ends[3 - win] ?? 0) >= (stakes.ends[0] ?? 1);
  return isAll || ofAccepting(state, win, budget) >= -NOT_WORTH_PLAYING_FOR * stakes.point;
}

/** What accepting a concession gains over playing on, in chances of the match. */
export function ofAccepting(state: State, win: Win, budget = UNLIMITED): number {
  const stakes = stakesOf(state, opponentOf(state.turn));
  const line = lineOf(state);
  if (!state.dice) deepen(line, CLOSE.length, stakes.turned, budget);
  const conceder = state.dice ? searchPlays(state, budget)[0]?.worth : worthOf(line, stakes.turned);
  return (stakes.ends[3 - win] ?? 0) - (1 - (conceder ?? 0));
}
