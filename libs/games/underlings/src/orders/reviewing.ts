import { at, sameJson, type OrderVerdict } from '@turnstone/engine';
import type { Color } from '../colors';
import { RING, TOWER_COLOR, clockwiseFrom } from '../field';
import { claimantOf, eggAt, eggsOf, unclaimedEggs } from '../hatching-ground';
import { playerAt, rivalsOf } from '../players';
import { canFinish } from '../prospects';
import { isSpaceComplete } from '../recipes';
import type { Space, View } from '../state';
import { findEgg, unobtainableColor, withPlacements } from './eggs';
import { obstacleTo } from './obstacles';
import type { SeatChange, NamedEgg, Order, OrderOf } from './order';
import type { OrderReason } from './reasons';

export function review(order: Order, change: SeatChange): OrderVerdict {
  if (isDone(order, change)) return 'done';
  return obstacleTo(order, change) ?? newsFor(order, change) ?? 'stands';
}

function isDone(order: Order, change: SeatChange): boolean {
  const { view, seat, played } = change;
  switch (order.type) {
    case 'stay':
      return isLifted(order, change) || isGivenUp(order, change);
    case 'fill':
      return (
        isLifted(order, change) ||
        isGivenUp(order, change) ||
        obstacleTo(order, change)?.code === 'egg-full'
      );
    case 'place':
      return (
        order.placements.length === 0 &&
        !(view.decision?.kind === 'place-more' && view.decision.seat === seat)
      );
    case 'wait':
    case 'pass':
      return obstacleTo(order, change) !== undefined;
    case 'claim':
      return claimantOf(view, order.slot) === seat;
    case 'enter-ring':
    case 'enter-tower':
      return sameJson(order, played);
    case 'walk':
      return played?.type === 'rest' && wasMoved(order.handler, change);
    case 'rest':
      return (
        (played?.type === 'rest' || played?.type === 'stay') && wasMoved(order.handler, change)
      );
    case 'draw':
    case 'keep':
      return false;
  }
}

/** A boon or the end of the game may hatch an egg in the very move that lifts it. */
function isLifted({ dragon }: NamedEgg, { view, seat }: SeatChange): boolean {
  const { incubator, dragons } = playerAt(view, seat);
  return dragons.includes(dragon) || incubator.some((egg) => egg.dragon === dragon);
}

function isGivenUp({ slot }: NamedEgg, { played }: SeatChange): boolean {
  return played?.type === 'rest' && played.at === 'egg' && played.slot === slot;
}

function wasMoved(handler: number, { before, view, seat }: SeatChange): boolean {
  const placeIn = (position: View) =>
    playerAt(position, seat).handlers.find(({ id }) => id === handler)?.place;
  return !sameJson(placeIn(before), placeIn(view));
}

/** What this move changed that the player would want to see, though the order could go on. */
function newsFor(order: Order, change: SeatChange): OrderReason | undefined {
  switch (order.type) {
    case 'draw':
    case 'rest':
      return undefined;
    case 'stay':
    case 'fill':
      return setbackTo(order, change) ?? shortageFor(order, change);
    case 'walk':
      return shortageAhead(order, change);
    case 'claim':
      return setbackTo(order, change) ?? shortageFor(order, change) ?? newChoice(change);
    case 'enter-ring':
      return shortageOf(at(RING, order.index), change) ?? newChoice(change);
    case 'enter-tower':
      return shortageOf(TOWER_COLOR, change) ?? newChoice(change);
    case 'wait':
      return newChoice(change);
    case 'place':
      if (change.view.round !== change.before.round) return { code: 'too-late' };
      return firstOf(order.placements, (egg) => newsForPlacing(egg, order, change));
    case 'pass':
    case 'keep':
      return wildHatching(change) ?? firstOf(ownEggs(change), (egg) => setbackTo(egg, change));
  }
}

function firstOf<Item>(
  items: readonly Item[],
  reasonFor: (item: Item) => OrderReason | undefined,
): OrderReason | undefined {
  return items.map(reasonFor).find((reason) => reason !== undefined);
}

function ownEggs({ view, seat }: SeatChange): NamedEgg[] {
  return eggsOf(view)
    .filter(({ slot }) => claimantOf(view, slot) === seat)
    .map(({ slot, egg }) => ({ slot, dragon: egg.dragon }));
}

/** The spaces of an egg that this move changed, other than by the player's own placing. */
function tamperedSpaces(named: NamedEgg, { before, played, view }: SeatChange): Space[] {
  const [old, egg] = [findEgg(before, named), findEgg(view, named)];
  if (!old || !egg) return [];
  const isOwn = played?.type === 'place' && played.slot === named.slot;
  const expected = withPlacements(old, isOwn ? [{ ...played, ...named }] : []);
  return egg.spaces.filter((space, index) => !sameJson(space, expected.spaces[index]));
}

/** A space that somebody else completes is no setback. */
function setbackTo(egg: NamedEgg, change: SeatChange): OrderReason | undefined {
  if (tamperedSpaces(egg, change).every(isSpaceComplete)) return undefined;
  return { code: 'egg-changed', params: { dragon: egg.dragon } };
}

function shortageFor(named: NamedEgg, { before, view, seat }: SeatChange): OrderReason | undefined {
  const [was, color] = [before, view].map((position) => {
    const egg = findEgg(position, named);
    return egg && unobtainableColor(position, seat, egg);
  });
  return color && !was ? { code: 'color-ran-out', params: { color } } : undefined;
}

function shortageOf(color: Color, { before, view }: SeatChange): OrderReason | undefined {
  const ranOut = before.bag[color] > 0 && view.bag[color] === 0;
  return ranOut ? { code: 'color-ran-out', params: { color } } : undefined;
}

/** A walker stops short of a colour that the bag lacks, when it is about to step onto it. */
function shortageAhead(
  order: OrderOf<'walk'>,
  { view, seat }: SeatChange,
): OrderReason | undefined {
  const handler = playerAt(view, seat).handlers.find(({ id }) => id === order.handler);
  if (!handler?.mayMove || handler.place.at !== 'ring') return undefined;
  const color = at(RING, clockwiseFrom(handler.place.index));
  return view.bag[color] === 0 ? { code: 'color-ran-out', params: { color } } : undefined;
}

/** A player who has chosen where a handler goes in this round may now choose otherwise. */
function newChoice(change: SeatChange): OrderReason | undefined {
  const { before, view } = change;
  if (view.round !== before.round) return { code: 'too-late' };
  const known = unclaimedEggs(before).map(({ egg }) => egg.dragon);
  const dragon = unclaimedEggs(view).find(({ egg }) => !known.includes(egg.dragon))?.egg.dragon;
  return (
    wildHatching(change) ?? (dragon ? { code: 'egg-came-free', params: { dragon } } : undefined)
  );
}

function wildHatching({ before, view }: SeatChange): OrderReason | undefined {
  const card = view.ground.find(
    (now, slot) => now.kind === 'wild' && !sameJson(now, before.ground[slot]),
  );
  if (card?.kind !== 'wild') return undefined;
  return { code: 'hatched-wild', params: { dragon: card.dragon } };
}

function newsForPlacing(
  named: NamedEgg,
  order: OrderOf<'place'>,
  change: SeatChange,
): OrderReason | undefined {
  const { before, view, seat } = change;
  const { slot, dragon } = named;
  if (tamperedSpaces(named, change).length > 0) return { code: 'egg-changed', params: { dragon } };

  const claimant = claimantOf(view, slot);
  if (claimant !== claimantOf(before, slot) && claimant !== seat) {
    return claimant === undefined
      ? { code: 'egg-not-yours', params: { dragon } }
      : { code: 'egg-taken', params: { dragon, seat: claimant } };
  }
  if (claimant !== undefined) return undefined;

  const egg = withPlacements(eggAt(view, slot), order.placements);
  const rival = rivalsOf(view, seat).find(
    (other) => canFinish(view, other, egg) && !canFinish(before, other, egg),
  );
  return rival === undefined
    ? undefined
    : { code: 'rival-can-finish', params: { dragon, seat: rival } };
}
