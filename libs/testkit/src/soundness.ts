import { at, sidesOf, type Game, type Outcome } from '@turnstone/engine';
import { difference } from './json';
import type { Plan } from './plan';

/** A game has either somebody to act or an outcome, and an outcome places every seat. */
export function faultInEnding(game: Game, state: object, players: number): string | undefined {
  const outcome = game.outcome(state);
  const isOver = game.toAct(state).length === 0;
  if (!outcome) return isOver ? 'nobody is to act, but there is no outcome' : undefined;
  if (!isOver) return 'there is an outcome, but somebody is still to act';
  if (outcome.kind !== 'ranked') return undefined;

  const { standings } = outcome;
  if (standings.length !== players) return `the outcome ranks ${standings.length} seats`;
  return standings.some(({ rank }) => rank === 1) ? undefined : 'the outcome ranks nobody first';
}

/** Partners stand together. If the game says which score is `best`, a better one never ranks lower. */
export function faultInRanks(game: Game, plan: Plan, outcome: Outcome): string | undefined {
  if (outcome.kind !== 'ranked') return undefined;
  const { standings } = outcome;
  const parted = sidesOf(game, plan.seats.length, plan.options).find((side) =>
    side.some((seat) => difference(standings[seat], at(standings, at(side, 0)))),
  );
  if (parted) return `the partners in seats ${parted.join(' and ')} differ in rank or score`;
  if (!game.best) return undefined;

  const sign = game.best === 'highest' ? 1 : -1;
  const isUpsideDown = standings.some((one) =>
    standings.some((other) => one.rank > other.rank && sign * one.score > sign * other.score),
  );
  return isUpsideDown ? `the ${game.best} score is said to be best, but ranks lower` : undefined;
}
