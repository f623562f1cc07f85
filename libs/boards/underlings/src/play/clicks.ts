import type { Action } from '@turnstone/underlings';
import type { Route, Verb } from './routes';
import { isButton, type Spot } from './spots';

/** What may be clicked next, after the spots in `selection`. */
export function marksFor(routes: Route[], selection: readonly Spot[]): Map<Spot, Verb> {
  const marks = new Map<Spot, Verb>();
  for (const { clicks } of following(routes, selection)) {
    const next = clicks[selection.length];
    if (next) marks.set(...next);
  }
  for (const {
    clicks: [first],
  } of routes)
    if (first && isButton(first[0])) marks.set(...first);
  return marks;
}

/**
 * A click plays as soon as it can mean only one action, but a `guarded` one takes two. Until then
 * it narrows the choice.
 */
export function click(
  routes: Route[],
  selection: readonly Spot[],
  spot: Spot,
): { action: Action } | { selection: Spot[] } {
  const clicked = [...selection, spot];
  const begun = following(routes, clicked);
  const [action, another] = new Set(begun.map((route) => route.action));
  const tooSoon = selection.length === 0 && begun.some(({ guarded }) => guarded);
  if (action) return another || tooSoon ? { selection: clicked } : { action };

  // A click elsewhere changes the selection, and never plays by surprise.
  if (isButton(spot) && selection.length > 0) return click(routes, [], spot);
  const picksUp = following(routes, [spot]).some(({ clicks }) => clicks.length > 1);
  return { selection: picksUp && !selection.includes(spot) ? [spot] : [] };
}

/** The routes that begin with the clicks of `selection`. */
export function following(routes: Route[], selection: readonly Spot[]): Route[] {
  return routes.filter(({ clicks }) => selection.every((spot, turn) => clicks[turn]?.[0] === spot));
}
