import { sameJson, type Game, type Seat, type Typed } from '@turnstone/engine';
import { byPromise, optionsIn } from './options';
import { Race } from './race';
import { Sample } from './sample';
import { Budget, type Thought } from './thought';

/** The share of the effort that goes into finding a better action. The rest puts it to the test. */
const SEARCH_SHARE = 0.5;
/** What it takes to call an action a mistake. */
const PROOF = { cost: 0.02, errors: 3, worlds: 6 };

export interface Mistake {
  better: Typed;
  /** The chance of winning, from 0 to 1, that was lost against `better`. */
  cost: number;
}

type Trial = [game: Game, view: object, seat: Seat, played: Typed, thought: Thought];

/** Judges a played action on the seat's view alone. Nothing if no action is clearly better. */
export function judge(...trial: Trial): Mistake | undefined {
  const { better, cost } = rivalOf(...trial) ?? {};
  return better && cost && isProven(cost) ? { better, cost: cost.mean } : undefined;
}

/** What a played action seems to have cost, with no proof asked: it says where to look closer. */
export function suspicion(...trial: Trial): number {
  return rivalOf(...trial)?.cost.mean ?? 0;
}

function rivalOf(...[game, view, seat, played, { random, effort }]: Trial) {
  const budget = new Budget(effort);
  const viewpoint = { game, view, seat };
  const others = byPromise(optionsIn(viewpoint, random)).filter((one) => !sameJson(one, played));
  if (others.length === 0) return undefined;

  const race = new Race(viewpoint, budget, random);
  const best = race.bestChallenger(played, others, SEARCH_SHARE);
  if (!best || best.gain.mean <= 0) return undefined;

  // The best of many looks good partly by luck, so its cost is measured in worlds of its own.
  const cost = new Sample();
  while (budget.spent < 1) {
    const world = race.imagineWorld();
    cost.add(race.prospectOf(best.action, world).chance - race.prospectOf(played, world).chance);
  }
  return { better: best.action, cost };
}

function isProven({ size, mean, error }: Sample): boolean {
  return size >= PROOF.worlds && mean >= PROOF.cost && mean > PROOF.errors * error;
}
