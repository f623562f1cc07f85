import { sameJson, type Reason, type Typed } from '@turnstone/engine';
import { byPromise, optionsIn, type Viewpoint } from './options';
import { HANDSOME_LEAD } from './prospects';
import { Race } from './race';
import { Sample } from './sample';
import { Budget, type Thought } from './thought';

/** The share of the effort that goes into finding a better action. The rest puts it to the test. */
const SEARCH_SHARE = 0.5;
/** What it takes to call an action a mistake: either loss, by that many standard errors. */
const PROOF = { cost: 0.02, points: 1, errors: 3, worlds: 6 };

/** What an action lost against a better one. */
export interface Loss {
  /** In the chance of winning, from 0 to 1. */
  cost: number;
  /** In the lead over the best rival, in the game's own points. A lost game still shows these. */
  points: number;
}

export interface Mistake extends Loss {
  better: Typed;
  /** The chance of winning with `better`, as the player could see it. `cost` is part of it. */
  chance: number;
  reason?: Reason;
}

type Trial = [viewpoint: Viewpoint, played: Typed, thought: Thought];

/** Judges a played action on the seat's view alone. Nothing if no action is clearly better. */
export function judge(...trial: Trial): Mistake | undefined {
  const rival = rivalOf(...trial);
  if (!rival) return undefined;
  const { better, chance, cost, points } = rival;
  // Points don't count against a player who gave them up for a better chance of winning.
  const losesPoints = isProven(points, PROOF.points) && cost.mean >= 0;
  if (!losesPoints && !isProven(cost, PROOF.cost)) return undefined;

  const [{ game, view, seat }, played] = trial;
  const reason = game.explain?.(view, seat, played, better);
  const loss = { cost: cost.mean, points: Math.max(0, points.mean) };
  return { better, chance: chance.mean, ...loss, ...(reason && { reason }) };
}

/** The `severity` that a played action seems to have, with no proof asked: where to look closer. */
export function suspicion(...trial: Trial): number {
  const rival = rivalOf(...trial);
  return rival ? severity({ cost: rival.cost.mean, points: rival.points.mean }) : 0;
}

/** Puts both kinds of loss on one scale, to rank mistakes by. */
export function severity({ cost, points }: Loss): number {
  return cost + points / HANDSOME_LEAD;
}

/**
 * A mistake's cost, where a chart gives its player the chance `charted`. The chart knows the hidden
 * cards and may give less than the player could expect. The cost then shrinks in proportion.
 */
export function costWithin(charted: number, { cost, chance }: Mistake): number {
  return chance > charted ? charted * Math.min(1, cost / chance) : Math.min(cost, charted);
}

function rivalOf(...[viewpoint, played, { random, effort }]: Trial) {
  const budget = new Budget(effort);
  const { game, view } = viewpoint;
  const others = byPromise(optionsIn(viewpoint, random)).filter(
    (other) => !sameJson(other, played) && !game.interchangeable?.(view, other, played),
  );
  if (others.length === 0) return undefined;

  const race = new Race(viewpoint, budget, random);
  const best = race.bestChallenger(played, others, SEARCH_SHARE);
  if (!best || best.gain.mean <= 0) return undefined;

  // The best of many looks good partly by luck, so its gain is measured again, in fresh worlds.
  const [chance, cost, points] = [new Sample(), new Sample(), new Sample()];
  while (budget.spent < 1) {
    const world = race.imagineWorld();
    const [better, worse] = [race.prospectOf(best.action, world), race.prospectOf(played, world)];
    chance.add(better.chance);
    cost.add(better.chance - worse.chance);
    // A game that everybody loses has no scores to compare.
    if (Number.isFinite(better.lead - worse.lead)) points.add(better.lead - worse.lead);
  }
  return { better: best.action, chance, cost, points };
}

function isProven({ size, mean, error }: Sample, least: number): boolean {
  // Few worlds understate their own error. This factor is close to that of Student's t.
  const errors = PROOF.errors * (1 + 3 / (size - 2));
  return size >= PROOF.worlds && mean >= least && mean > errors * error;
}
