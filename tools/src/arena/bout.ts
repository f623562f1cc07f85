import { winningChances } from '@turnstone/bots';
import {
  at,
  firstStep,
  nextStep,
  range,
  seededRandom,
  sidesOf,
  type Seat,
} from '@turnstone/engine';
import { gameNamed } from '../flags';
import { contestantNamed, type Name } from './contestants';
import type { Options } from './options';

/** One game to be played. It is plain data, so that it can go to a worker. */
export interface Bout {
  game: string;
  /** Seeds the deal. */
  seed: number;
  /** For each seat, an index of `bots`. */
  lineup: number[];
  bots: Name[];
  think: number;
}

export interface Result {
  bout: Bout;
  /** Each seat's share of the win: all 0 if everybody lost. */
  shares: number[];
  /** Who acted first. */
  starter: Seat;
}

/** Each deal is played in every rotation of the seats, unless all the bots are the same. */
export function boutsOf({ game, bots, lineup, games, think, seed }: Options): Bout[] {
  const rotations = bots.length > 1 ? lineup.length : 1;
  return range(games).map((index) => ({
    game: game.id,
    seed: seed + Math.floor(index / rotations),
    lineup: lineup.map((_, seat) => at(lineup, (seat + (index % rotations)) % lineup.length)),
    bots,
    think,
  }));
}

export async function playBout(bout: Bout): Promise<Result> {
  const { seed, lineup, bots, think: milliseconds } = bout;
  const game = gameNamed(bout.game);
  // Bots have their own random numbers, so that their thinking can't change the deal.
  const [chance, random] = [seededRandom(seed), seededRandom(~seed)];
  let { state } = firstStep(game, lineup.length, chance);
  const sides = sidesOf(game, lineup.length);
  const starter = at(game.toAct(state), 0);

  while (!game.outcome(state)) {
    const seat = at(game.toAct(state), 0);
    const name = at(bots, at(lineup, seat));
    const turn = { game, view: game.view(state, seat), seat, sides, random, milliseconds };
    const step = nextStep(game, state, seat, await contestantNamed(name).choose(turn), chance);
    if ('refusal' in step) throw new Error(`${name}, in deal ${seed}: ${step.refusal.message}`);
    ({ state } = step);
  }

  const shares = winningChances({ game, state, sides }, { random, effort: { playouts: 1 } });
  return { bout, shares, starter };
}
