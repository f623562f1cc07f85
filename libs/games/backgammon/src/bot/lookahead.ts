import type { SearchBudget } from '@turnstone/engine';
import { CHECKERS, countAt, OFF } from '../checkers';
import { POSITION_SIZE, type Position } from '../plays';
import { noChances, type Chances } from './chances';
import { cubefulWorth, deadWorth, withBestCube } from './cube-model';
import { trainedEvaluator } from './network/trained';
import { hasContact, pointsLost, THEIRS, THROWS } from './position';
import type { Stakes } from './stakes';
import { playsOf, successor } from './successors';

export const UNLIMITED: SearchBudget = { spent: 0, countPlayout: () => undefined };

/** A position, and as much as has been seen of what may follow. It serves for any cube. */
export interface Line {
  readonly position: Position;
  readonly chances: Chances;
  /** After the play that looks best, for each of `THROWS`. */
  replies?: Line[];
}

export function glanceAt(position: Position): Line {
  const evaluator = trainedEvaluator();
  evaluator.clear();
  return { position, chances: evaluator.evaluate(position).slice() };
}

const candidate: Position = new Int8Array(POSITION_SIZE);

/** Where the play leads that looks best at a glance. */
export function replyTo(position: Position, high: number, low: number, stakes: Stakes): Line {
  const evaluator = trainedEvaluator();
  const chances = noChances();
  let best = 0;
  let least = Infinity;
  for (const play of playsOf(position, high, low)) {
    const seen = evaluator.evaluate(successor(position, play, candidate));
    const worth = deadWorth(seen, stakes.turned);
    if (worth >= least) continue;
    least = worth;
    best = play;
    chances.set(seen);
  }
  return { position: successor(position, best), chances };
}

/**
 * Looks `depth` throws ahead, and says whether the budget allowed it. A line that was cut short has
 * been seen to uneven depths. Each position whose 21 throws are tried counts as a playout.
 */
export function deepen(line: Line, depth: number, stakes: Stakes, budget = UNLIMITED): boolean {
  const { position } = line;
  if (depth === 0 || pointsLost(position) > 0) return true;
  if (!line.replies) {
    if (budget.spent >= 1) return false;
    trainedEvaluator().clear();
    line.replies = THROWS.map(({ high, low }) => replyTo(position, high, low, stakes));
    budget.countPlayout();
  }
  return line.replies.every((reply) => deepen(reply, depth - 1, stakes.turned, budget));
}

/** The chance of the match for the side to throw, who may double first. */
export function worthOf(line: Line, stakes: Stakes): number {
  if (pointsLost(line.position) > 0) return deadWorth(line.chances, stakes);
  return withBestCube(stakes, (either) => worthOfThrowing(line, either));
}

/** The same, if it throws without doubling. */
export function worthOfThrowing({ position, chances, replies }: Line, stakes: Stakes): number {
  if (!replies) return cubefulWorth(chances, stakes, cubeEfficiency(position));
  return replies.reduce(
    (worth, reply, index) => worth - (THROWS[index]?.chance ?? 0) * worthOf(reply, stakes.turned),
    1,
  );
}

/** A race has fewer chances to double at just the right moment, and none after the last throw. */
function cubeEfficiency(position: Position): number {
  if (hasContact(position)) return 0.68;
  return countAt(position, THEIRS + OFF) >= CHECKERS - 2 ? 0 : 0.62;
}
