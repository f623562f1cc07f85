import { startingBoard } from '@turnstone/backgammon';
import {
  expectedPoints,
  noChances,
  playsOf,
  pointsLost,
  positionOf,
  POSITION_SIZE,
  successor,
  type Chances,
  type Evaluator,
  type Position,
} from '@turnstone/backgammon/training';
import type { Random } from '@turnstone/engine';

export const OPENING = positionOf(startingBoard, 0);

/** An untrained network can go round in circles. */
const LONGEST_GAME = 400;

/** One play in so many is chosen with this much noise, to learn what is wrong with the others. */
const EXPLORE = { oneIn: 10, points: 0.3 };

export interface Example {
  position: Position;
  /** What the network should have said about it. */
  target: Chances;
}

const candidate: Position = new Int8Array(POSITION_SIZE);

/**
 * Plays one game, with no cube, and gives an example for each position by TD(λ): its target is how
 * the best play of the throw looked, mixed with `lambda` of how that play then turned out.
 */
export function playGame(evaluator: Evaluator, random: Random, lambda: number): Example[] {
  const turns: (Example & { explored: boolean })[] = [];
  let position = OPENING;
  while (pointsLost(position) === 0 && turns.length < LONGEST_GAME) {
    const { best, chosen, target } = throwAndChoose(evaluator, position, random);
    turns.push({ position, target, explored: chosen !== best });
    position = successor(position, chosen);
  }

  let later: Chances | undefined;
  for (const { target, explored } of turns.toReversed()) {
    if (later && !explored) {
      for (let end = 0; end < target.length; end++) {
        target[end] = (1 - lambda) * (target[end] ?? 0) + lambda * (later[end] ?? 0);
      }
    }
    // So far it was as the next side to throw sees it.
    later = target.reverse().slice();
  }
  return turns;
}

function throwAndChoose(evaluator: Evaluator, position: Position, random: Random) {
  const plays = playsOf(position, random.below(6) + 1, random.below(6) + 1);
  const noise = random.below(EXPLORE.oneIn) === 0 ? EXPLORE.points : 0;
  const target = noChances();
  let best = 0;
  let chosen = 0;
  let most = -Infinity;
  let mostWithNoise = -Infinity;
  evaluator.clear();
  for (const play of plays) {
    const chances = evaluator.evaluate(successor(position, play, candidate));
    const points = -expectedPoints(chances);
    if (points > most) {
      most = points;
      best = play;
      target.set(chances);
    }
    const withNoise = noise === 0 ? points : points + (noise * random.below(1000)) / 1000;
    if (withNoise > mostWithNoise) {
      mostWithNoise = withNoise;
      chosen = play;
    }
  }
  return { best, chosen, target };
}
