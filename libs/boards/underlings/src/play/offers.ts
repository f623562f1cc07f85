import { at, type Seat } from '@turnstone/engine';
import { claimantOf, isSpaceComplete, remainingRecipes } from '@turnstone/underlings';
import type { Action, Space, View } from '@turnstone/underlings';

type Placement = Extract<Action, { type: 'place' }>;

/** As many as fit beside "Pass" on a phone. The others are played on the egg. */
const MOST_PLACEMENTS = 6;

/** The actions that the dock has a button for: a turn's ordinary choices, the likeliest first. */
export function dockOffers(view: View, actions: readonly Action[]): Action[] {
  const seat = view.decision?.seat;
  if (seat === undefined) return [];
  const ofType = (type: Action['type']) => actions.filter((action) => action.type === type);
  const placements = actions
    .filter((action) => action.type === 'place')
    .filter(({ slot }) => claimantOf(view, slot) === seat)
    .filter((action, _, all) => action === all.find((other) => isAlike(view, action, other)))
    .sort((one, other) => rankOf(view, seat, other) - rankOf(view, seat, one));
  return [
    ...(['take', 'draw-random', 'stay', 'choose-handler', 'choose-rival'] as const).flatMap(ofType),
    // Giving up an egg is rare, and costly by accident, so it is done on its card.
    ...ofType('rest').filter((action) => !isAboutEgg(action)),
    ...placements.slice(0, MOST_PLACEMENTS),
  ];
}

/** Whether an action is about an egg as a whole, and so has a button on its card. */
export function isAboutEgg(action: Action): action is Action & { slot: number } {
  return 'slot' in action && !('space' in action);
}

export function cardOffers(actions: readonly Action[], slot: number): Action[] {
  return actions.filter((action) => isAboutEgg(action) && action.slot === slot);
}

/** Whether a placement is on an egg's last open space, and the player can fill it in this turn. */
export function finishesEgg(view: View, seat: Seat, action: Placement): boolean {
  const open = spacesOf(view, action).filter((space) => !isSpaceComplete(space));
  return open.length === 1 && elementsToFill(view, seat, action) < Infinity;
}

export function spacesOf({ ground }: View, { slot }: { slot: number }): Space[] {
  const card = at(ground, slot);
  return card.kind === 'egg' ? card.spaces : [];
}

/** What finishes an egg comes first, then what fills a space with the fewest elements. */
function rankOf(view: View, seat: Seat, action: Placement): number {
  return (
    Number(finishesEgg(view, seat, action)) +
    1 / (elementsToFill(view, seat, action) + (action.as ? 10 : 0))
  );
}

/** How many stored elements fill the space, beginning with this placement. */
function elementsToFill(view: View, seat: Seat, action: Placement): number {
  const { color, as = color } = action;
  const stored = { ...at(view.players, seat).elements };
  stored[color]--;
  stored[as]++;
  const ways = remainingRecipes(view, at(spacesOf(view, action), action.space), seat).filter(
    (way) =>
      way.includes(as) &&
      way.every((needed) => way.filter((other) => other === needed).length <= stored[needed]),
  );
  return Math.min(...ways.map(({ length }) => length));
}

/** Two spaces of an egg with the same colour and contents are one choice. */
function isAlike(view: View, one: Placement, other: Placement): boolean {
  const gist = (action: Placement) =>
    JSON.stringify({ ...action, space: spacesOf(view, action)[action.space] });
  return gist(one) === gist(other);
}
