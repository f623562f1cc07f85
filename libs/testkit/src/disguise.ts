import { pick, type Random, type Viewer } from '@turnstone/engine';
import type { Briefing } from './briefing';
import { viewersOf, type Match, type Turn } from './match';

/** Another state that `viewer` should be unable to tell from this one. */
export function disguised(
  { game }: Match,
  briefing: Briefing,
  state: object,
  viewer: Viewer,
  random: Random,
): object {
  if (!briefing.disguise) return game.imagine(game.view(state, viewer), random);
  const copy = game.clone(state);
  briefing.disguise(copy, viewer, random);
  return copy;
}

/** The actor, one rival and a spectator. Asking every rival at every turn would add only time. */
export function witnessesOf(match: Match, { seat }: Turn, random: Random): Viewer[] {
  const rivals = viewersOf(match).filter((viewer) => viewer !== seat && viewer !== 'spectator');
  return rivals.length > 0 ? [seat, pick(rivals, random), 'spectator'] : [seat, 'spectator'];
}
