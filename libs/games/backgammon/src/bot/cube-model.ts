/**
 * Janowski's model of the cube. A game is worth something between what it would be if the cube were
 * never turned again, and what it would be if every double came exactly at the other side's take point.
 * All worths here are chances of the match, for the side that is about to throw.
 */
import type { Chances } from './chances';
import type { Stakes } from './stakes';

/** If the cube stays as it is. */
export function deadWorth(chances: Chances, { ends }: Stakes): number {
  let worth = 0;
  for (let end = 0; end < ends.length; end++) worth += (chances[end] ?? 0) * (ends[end] ?? 0);
  return worth;
}

/** If this side doesn't double now. `efficiency` is how near to perfect doubles come, from 0 to 1. */
export function cubefulWorth(chances: Chances, stakes: Stakes, efficiency: number): number {
  const dead = deadWorth(chances, stakes);
  if (!stakes.mayDouble && !stakes.mayBeDoubled) return dead;
  return dead + efficiency * (liveWorth(chances, stakes) - dead);
}

/** With the better of doubling and not, given what the game is worth for some stakes without. */
export function withBestCube(stakes: Stakes, worthFor: (stakes: Stakes) => number): number {
  const waiting = worthFor(stakes);
  if (!stakes.mayDouble || waiting >= stakes.win) return waiting;
  return Math.max(waiting, Math.min(worthFor(stakes.doubled), stakes.win));
}

/** A straight line in the chance of winning, with a bend where either side would cash the game. */
function liveWorth(chances: Chances, stakes: Stakes): number {
  const wins = (chances[0] ?? 0) + (chances[1] ?? 0) + (chances[2] ?? 0);
  const { win, loss, mayDouble, mayBeDoubled } = stakes;
  const [bottom, top] = [meanOf(chances, stakes, LOSSES), meanOf(chances, stakes, WINS)];
  const low = mayBeDoubled ? takePoint(chances, stakes) : 0;
  const high = mayDouble ? cashPoint(chances, stakes) : 1;
  if (wins < low) return along(wins, 0, low, bottom, loss);
  if (wins > high) return along(wins, high, 1, win, top);
  return along(wins, low, high, mayBeDoubled ? loss : bottom, mayDouble ? win : top);
}

/** The chance of winning below which this side drops a double. */
function takePoint(chances: Chances, stakes: Stakes): number {
  const { taken } = stakes;
  const high = taken.mayDouble ? cashPoint(chances, taken) : 1;
  const top = taken.mayDouble ? taken.win : meanOf(chances, taken, WINS);
  return along(stakes.loss, meanOf(chances, taken, LOSSES), top, 0, high);
}

/** The chance of winning above which the other side drops one. */
function cashPoint(chances: Chances, stakes: Stakes): number {
  const { doubled } = stakes;
  const low = doubled.mayBeDoubled ? takePoint(chances, doubled) : 0;
  const bottom = doubled.mayBeDoubled ? doubled.loss : meanOf(chances, doubled, LOSSES);
  return along(stakes.win, bottom, meanOf(chances, doubled, WINS), low, 1);
}

/** Where the three wins and the three losses begin, in the order of `ENDS`. */
const WINS = 0;
const LOSSES = 3;

/** What a win or a loss is worth on average, with its share of gammons. */
function meanOf(chances: Chances, stakes: Stakes, first: number): number {
  let chance = 0;
  let worth = 0;
  for (let end = first; end < first + 3; end++) {
    chance += chances[end] ?? 0;
    worth += (chances[end] ?? 0) * (stakes.ends[end] ?? 0);
  }
  if (chance > 0) return worth / chance;
  return first === WINS ? stakes.win : stakes.loss;
}

/** As far between `start` and `end` as `value` is between `from` and `to`. */
function along(value: number, from: number, to: number, start: number, end: number): number {
  const share = to > from ? (value - from) / (to - from) : 1;
  return start + Math.min(Math.max(share, 0), 1) * (end - start);
}
