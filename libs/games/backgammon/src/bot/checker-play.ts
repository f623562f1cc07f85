import { at } from '@turnstone/engine';
import { legalPlays, type Play } from '../actions';
import { boardAfter, countAt, HOME, isRace, OFF, ofSeat, opponentOf, type Side } from '../checkers';
import { positionOf } from '../plays';
import type { State } from '../state';
import { deepen, glanceAt, UNLIMITED, worthOf, type Line } from './lookahead';
import { stakesOf } from './match-equity';

/** For each throw of lookahead, how many plays get it, and how near to the best in equity they must be. */
const FILTERS = [
  { most: 8, within: 0.14 },
  { most: 3, within: 0.035 },
];

/** In equity. It only decides between plays of a race that is as good as over. */
const TIDINESS = 1e-4;

export interface RatedPlay {
  readonly play: Play;
  /** The player's chance of the match after it. */
  readonly worth: number;
  readonly line: Line;
  readonly bonus: number;
}

const bestFirst = (one: RatedPlay, other: RatedPlay) =>
  other.worth + other.bonus - (one.worth + one.bonus);

/** Every play of the throw as it looks at a glance, the best first. */
export function glanceAtPlays(state: State): RatedPlay[] {
  const { board, turn } = state;
  const stakes = stakesOf(state, turn);
  const tidiness = isRace(board) ? TIDINESS * stakes.point : 0;
  return legalPlays(state)
    .map((play) => {
      const after = boardAfter(board, turn, play.steps);
      const line = glanceAt(positionOf(after, opponentOf(turn)));
      const bonus = tidiness * progressOf(ofSeat(after, turn));
      return { play, line, bonus, worth: 1 - worthOf(line, stakes.turned) };
    })
    .sort(bestFirst);
}

/** Goes up by one for each checker that reaches another quarter of the board, or is borne off. */
function progressOf(side: Side): number {
  const quarters = side.reduce((sum, count, place) => sum + count * Math.ceil(place / HOME), 0);
  return countAt(side, OFF) - quarters;
}

/**
 * The plays that stay in the running, the best first, all seen to the same depth. It looks further
 * only while several do. One that `mustRate` picks is never dropped.
 */
export function searchPlays(
  state: State,
  budget = UNLIMITED,
  mustRate?: (play: Play) => boolean,
): RatedPlay[] {
  const { turned, point } = stakesOf(state, state.turn);
  let plays = glanceAtPlays(state);
  for (const [index, { most, within }] of FILTERS.entries()) {
    const least = at(plays, 0).worth - within * point;
    const kept = plays.filter(
      ({ play, worth }, rank) => (rank < most && worth >= least) || mustRate?.(play),
    );
    if (kept.length === 1) return kept;

    const seen = kept.filter(({ line }) => deepen(line, index + 1, turned, budget));
    if (seen.length < 2) break;
    plays = seen.map((one) => ({ ...one, worth: 1 - worthOf(one.line, turned) })).sort(bestFirst);
  }
  return plays;
}
