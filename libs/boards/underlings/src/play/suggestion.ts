import { following } from './clicks';
import type { Route } from './routes';
import { isButton, type Spot } from './spots';

/** Whether a spot of the suggested action is the one to click `now`, or only belongs to it. */
export type Urgency = 'now' | 'also';

/**
 * The spots on the `routes` of a suggested action. `marks` are the legal clicks after `selection`.
 */
export function suggestionsFor(
  routes: Route[],
  selection: readonly Spot[],
  marks: ReadonlyMap<Spot, unknown>,
): Map<Spot, Urgency> {
  const spotsOf = ({ clicks }: Route) => clicks.map(([spot]) => spot);
  const begun = following(routes, selection);
  // After a stray selection, a click must start afresh and not finish that other action.
  const startsAfresh = (spot?: Spot) => spot && (isButton(spot) || !marks.has(spot));
  const next =
    begun.length > 0
      ? begun.map((route) => spotsOf(route)[selection.length])
      : routes.map((route) => spotsOf(route)[0]).filter(startsAfresh);
  return new Map(
    routes.flatMap(spotsOf).map((spot) => [spot, next.includes(spot) ? 'now' : 'also']),
  );
}
