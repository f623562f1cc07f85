import { at, shuffle, silentTable } from '@turnstone/engine';
import type { Game, Random, Seat, Sides, Typed } from '@turnstone/engine';

/** A position as one seat knows it. */
export interface Viewpoint {
  game: Game;
  view: object;
  seat: Seat;
  sides: Sides;
}

export interface Option {
  action: Typed;
  appeal: number;
}

export function isSensible({ appeal }: Option): boolean {
  return appeal >= 0;
}

/** A seat's actions, the most appealing first. Chance orders those that look equally good. */
export function optionsIn({ game, view, seat }: Viewpoint, random: Random): Option[] {
  const state = game.imagine(view, random);
  const rate = game.appeal(state, seat);
  const options = game.actions(state, seat).map((action) => ({ action, appeal: rate(action) }));
  return shuffle(options, random).sort((one, other) => other.appeal - one.appeal);
}

/** The first option that doesn't lose the game for everybody on the spot, if there is one. */
export function firstSafe(viewpoint: Viewpoint, options: Option[], random: Random): Typed {
  const safe = options.find(({ action }) => !ruinsEverybody(viewpoint, action, random));
  return (safe ?? at(options, 0)).action;
}

function ruinsEverybody({ game, view, seat }: Viewpoint, action: Typed, random: Random): boolean {
  const state = game.imagine(view, random);
  game.apply(state, seat, action, silentTable(random));
  return game.outcome(state)?.kind === 'everybody-lost';
}

/**
 * The order in which actions deserve a search's time: the best of each type, then the second best
 * of each, and so on. By appeal alone, a dozen near twins would crowd out every other idea.
 */
export function byPromise(options: Option[]): Typed[] {
  const seen = new Map<string, number>();
  const queued = options.map(({ action }) => {
    const lap = seen.get(action.type) ?? 0;
    seen.set(action.type, lap + 1);
    return { action, lap };
  });
  return queued.sort((one, other) => one.lap - other.lap).map(({ action }) => action);
}
