import { at, type Seat } from '@turnstone/engine';
import { isOutOfReach, outlookOf, planFor, type Outlook } from '../appeal/plans';
import { CATCH_UPS } from '../catch-up';
import { dragonOf, handlersFrom, type DragonId } from '../dragons';
import { eggAt, unclaimedEggs } from '../hatching-ground';
import type { Pile } from '../pile';
import { pointsOf, scoresOf } from '../scoring';
import type { Egg, Player, Position } from '../state';
import { roundsLeft, tableSizeOf } from '../table-size';

/** What a player has that bears on their final score. Incubating eggs count as dragons. */
export interface Assets {
  points: number;
  /** With those that their incubating eggs will bring. */
  handlers: number;
  /** How close they are to a catch-up that would give them a handler, from 0 to 1. */
  catchingUp: number;
  incomes: number;
  /** Handlers that can't claim an egg in this round, and aren't on one. */
  away: number;
  /** Of their claimed eggs, each counted by how likely it is to be finished. */
  claimedPoints: number;
  claimedEffort: number;
  claimedTurns: number;
  claimedHandlers: number;
  /** Claimed eggs that are unlikely to be finished. */
  lostCauses: number;
  /** The same for the unclaimed egg that suits them best. */
  nextPoints: number;
  nextEffort: number;
  nextTurns: number;
  /** Stored elements that their claimed eggs don't need. A hoard counts for less than its size. */
  primaries: number;
  secondaries: number;
  blacks: number;
  whites: number;
  /** For the balance of their dragons, once their claimed eggs have hatched. */
  bonus: number;
  /** How far that balance is from even. */
  tilt: number;
}

/** An egg that a player is at work on, or might be. */
interface Project {
  dragon: DragonId;
  effort: number;
  turns: number;
  /** That it is finished before the game ends. */
  likelihood: number;
  /** What would be left of their stored elements. */
  spare: Pile;
}

/** In seat order. */
export function assetsOf(position: Position): Assets[] {
  const holdings = position.players.map((_, seat) => holdingOf(position, seat));
  const scores = scoresOf({ ...position, players: holdings.map(({ hopedFor }) => hopedFor) });
  return holdings.map(({ assets }, seat) => {
    const { bonus, balance } = at(scores, seat);
    return Object.assign(assets, {
      bonus,
      tilt: position.variant?.balanceBonus === false ? 0 : Math.abs(balance),
    });
  });
}

function holdingOf(position: Position, seat: Seat): { assets: Assets; hopedFor: Player } {
  const outlook = outlookOf(position, seat);
  const { player } = outlook;
  const incubating = player.incubator.map(({ dragon }) => dragon);
  const dragons = [...player.dragons, ...incubating];
  const points = pointsOf({ ...player, dragons });
  const { maxHandlers } = tableSizeOf(position);
  const handlers = Math.min(maxHandlers, handlersAfter(player, incubating, points));
  const catchUp = CATCH_UPS.slice(player.catchUps).find((next) => next.points > points);

  const claimed: Project[] = [];
  for (const slot of outlook.claimed)
    claimed.push(projectOf(outlook, eggAt(position, slot), claimed));
  const next = bestNext(outlook, claimed);
  const spare = claimed.at(-1)?.spare ?? player.elements;
  const likely = claimed.filter(({ likelihood }) => likelihood > 0.5).map(({ dragon }) => dragon);

  const assets = {
    points,
    handlers,
    catchingUp: catchUp && handlers < catchUp.handlers ? points / catchUp.points : 0,
    incomes: dragons.filter(paysIncome).length,
    away: player.handlers.filter(({ place }) => !['ready-room', 'egg'].includes(place.at)).length,
    claimedPoints: expected(claimed, pointsFor),
    claimedEffort: expected(claimed, ({ effort }) => effort),
    claimedTurns: expected(claimed, ({ turns }) => turns),
    claimedHandlers: Math.min(
      maxHandlers - handlers,
      expected(claimed, ({ dragon }) => handlersFrom(dragon)),
    ),
    lostCauses: claimed.length - expected(claimed, () => 1),
    nextPoints: expected(next, pointsFor),
    nextEffort: expected(next, ({ effort }) => effort),
    nextTurns: expected(next, ({ turns }) => turns),
    primaries: usable(spare.red) + usable(spare.yellow) + usable(spare.blue),
    secondaries: usable(spare.orange) + usable(spare.green) + usable(spare.purple),
    blacks: usable(spare.black),
    whites: usable(spare.white),
    bonus: 0,
    tilt: 0,
  };
  return { assets, hopedFor: { ...player, dragons: [...dragons, ...likely] } };
}

function projectOf(outlook: Outlook, egg: Egg, earlier: Project[]): Project {
  const { position, player } = outlook;
  const plan = planFor(outlook, egg.spaces, earlier.at(-1)?.spare ?? player.elements);
  const { effort, turns, spare } = plan;
  const handlers = player.handlers.length;
  const drawing = (effort + expected(earlier, (project) => project.effort)) / handlers;
  const placing = (turns + expected(earlier, (project) => project.turns)) / handlers - 1;
  const slack = roundsLeft(position) - Math.max(drawing, placing);
  const likelihood = isOutOfReach(outlook, egg, plan) ? 0 : 1 / (1 + Math.exp(-3 * slack - 1));
  return { dragon: egg.dragon, effort, turns, likelihood, spare };
}

/** The unclaimed egg with the most points for the work, in a list that is empty if there is none. */
function bestNext(outlook: Outlook, claimed: Project[]): Project[] {
  const yieldOf = (project: Project) =>
    (project.likelihood * pointsFor(project)) / (project.effort + project.turns + 2);
  return unclaimedEggs(outlook.position)
    .map(({ egg }) => projectOf(outlook, egg, claimed))
    .sort((one, other) => yieldOf(other) - yieldOf(one))
    .slice(0, 1);
}

function expected(projects: Project[], amountOf: (project: Project) => number): number {
  return projects.reduce((sum, project) => sum + project.likelihood * amountOf(project), 0);
}

function pointsFor({ dragon }: Project): number {
  return dragonOf(dragon).points;
}

function handlersAfter(player: Player, incubating: DragonId[], points: number): number {
  let handlers = incubating.reduce((sum, egg) => sum + handlersFrom(egg), player.handlers.length);
  for (const catchUp of CATCH_UPS.slice(player.catchUps)) {
    if (points >= catchUp.points && handlers < catchUp.handlers) handlers++;
  }
  return handlers;
}

function paysIncome(dragon: DragonId): boolean {
  return dragonOf(dragon).domestic.some(({ kind }) => kind === 'income');
}

/** Each further element of one colour is less likely to find a use. */
function usable(count: number): number {
  return (6 * count) / (5 + count);
}
