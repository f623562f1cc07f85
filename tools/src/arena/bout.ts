import { withExpert } from '@turnstone/catalog/experts';
import { winningChances } from '@turnstone/bots';
import { at, firstStep, nextStep, range, seededRandom, sidesOf } from '@turnstone/engine';
import type { Options, Seat, Typed } from '@turnstone/engine';
import { cpuMilliseconds } from '../cpu-time';
import { gameNamed } from '../flags';
import { contestantNamed, isName } from './contestants';
import type { Question } from './program';
import type { Settings } from './settings';

/** One game to be played. It is plain data, so that it can go to a worker. */
export interface Bout {
  game: string;
  options: Options;
  /** Seeds the deal. */
  seed: number;
  /** For each seat, an index of `bots`. */
  lineup: number[];
  bots: string[];
  think: number;
  cpuTime: boolean;
}

export interface Result {
  bout: Bout;
  /** For each seat, its side's share of the win: all 0 if everybody lost. */
  shares: number[];
  /** For each seat, or none if everybody lost. */
  scores: number[];
  /** How many deals or rounds it took: 0 if the game doesn't count any. */
  stages: number;
  /** Who acted first. */
  starter: Seat;
  /** For each seat, the CPU time of each decision among several actions, if that was the clock. */
  thoughts: number[][];
}

/** Each deal is played in every rotation of the places, unless all the bots are the same. */
export function boutsOf(settings: Settings): Bout[] {
  const { game, options, bots, places, lineup, games, think, cpuTime, seed } = settings;
  const rotations = bots.length > 1 ? places.length : 1;
  const botAt = (seat: Seat, rotation: number) => {
    const place = places.findIndex((seats) => seats.includes(seat));
    return at(lineup, at(at(places, (place + rotation) % places.length), 0));
  };
  return range(games).map((index) => ({
    game: game.id,
    options,
    seed: seed + Math.floor(index / rotations),
    lineup: lineup.map((_, seat) => botAt(seat, index % rotations)),
    bots,
    think,
    cpuTime,
  }));
}

export async function playBout(
  bout: Bout,
  askProgram: (seat: Seat, question: Question) => Promise<Typed>,
): Promise<Result> {
  const { options, seed, lineup, bots, think: milliseconds, cpuTime } = bout;
  const clock = cpuTime ? cpuMilliseconds : () => performance.now();
  const time = { milliseconds, clock };
  const thoughts = lineup.map((): number[] => []);
  const game = withExpert(gameNamed(bout.game));
  // Bots have their own random numbers, so that their thinking can't change the deal.
  const [chance, random] = [seededRandom(seed), seededRandom(~seed)];
  let { state } = firstStep(game, lineup.length, chance, options);
  const sides = sidesOf(game, lineup.length, options);
  const starter = at(game.toAct(state), 0);

  while (!game.outcome(state)) {
    const seat = at(game.toAct(state), 0);
    const name = at(bots, at(lineup, seat));
    const view = game.view(state, seat);
    const isTimed = cpuTime && game.actions(state, seat).length > 1;
    const started = clock();
    const action = await (isName(name)
      ? contestantNamed(name).choose({ game, view, seat, sides, random, time })
      : askProgram(seat, { view, actions: game.actions(state, seat), ms: milliseconds }));
    if (isTimed) at(thoughts, seat).push(clock() - started);
    const step = nextStep(game, state, seat, action, chance);
    if ('refusal' in step) throw new Error(`${name}, in deal ${seed}: ${step.refusal.message}`);
    ({ state } = step);
  }

  const outcome = game.outcome(state);
  return {
    bout,
    shares: winningChances({ game, state, sides }, { random, effort: { playouts: 1 } }),
    scores: outcome?.kind === 'ranked' ? outcome.standings.map(({ score }) => score) : [],
    stages: game.summary?.(game.view(state, 'spectator')).stage?.round ?? 0,
    starter,
    thoughts,
  };
}
