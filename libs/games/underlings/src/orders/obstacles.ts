import { at } from '@turnstone/engine';
import { hasColor } from '../colors';
import { mayEnterRing } from '../field';
import { claimantOf } from '../hatching-ground';
import { paletteOf, placingTurnsLeft } from '../phases/place';
import { playerAt } from '../players';
import { acceptedBy, isEggComplete } from '../recipes';
import type { Handler } from '../state';
import { roundsLeft } from '../table-size';
import { findEgg, withPlacements } from './eggs';
import { conflict, hasEggOrder, isErrand } from './order';
import type { SeatContext, Order, OrderOf, Placement } from './order';
import type { OrderReason } from './reasons';

const TOO_LATE: OrderReason = { code: 'too-late' };
const NO_FREE_HANDLER: OrderReason = { code: 'no-free-handler' };

/** Why an order can't be given now. */
export function objectionTo(order: Order, context: SeatContext): OrderReason | undefined {
  const obstacle = obstacleTo(order, context);
  if (obstacle || !isErrand(order)) return obstacle;
  const errands = context.orders.filter((other) => isErrand(other) && !conflict(order, other));
  return errands.length < freeHandlers(context).length ? undefined : NO_FREE_HANDLER;
}

/** What in a position keeps an order from being carried out, however that came about. */
export function obstacleTo(order: Order, context: SeatContext): OrderReason | undefined {
  const { view, seat } = context;
  switch (order.type) {
    case 'draw':
      return undefined;
    case 'stay':
    case 'fill':
      return obstacleToTending(order, context);
    case 'walk':
    case 'rest': {
      const handler = playerAt(view, seat).handlers.find(({ id }) => id === order.handler);
      return handler?.place.at === 'ring' ? undefined : { code: 'not-on-the-ring' };
    }
    case 'claim':
      return obstacleToClaiming(order, context) ?? obstacleToLeaving(context);
    case 'enter-ring':
      return mayEnterRing(playerAt(view, seat), order.index)
        ? obstacleToLeaving(context)
        : { code: 'own-handler-in-the-way' };
    case 'enter-tower':
      return obstacleToLeaving(context);
    case 'wait':
      return order.round === view.round ? obstacleToLeaving(context) : TOO_LATE;
    case 'place':
      return mayYetPlace(context) ? obstacleToPlacing(order.placements, context) : TOO_LATE;
    case 'pass':
      return order.round === view.round && mayYetPlace(context) ? undefined : TOO_LATE;
    case 'keep':
      // What is kept in the last round is never used.
      return roundsLeft(view) === 0 ? { code: 'last-round' } : undefined;
  }
}

/** The handlers that are yet to move from the Ready Room in this round. */
function freeHandlers({ view, seat }: SeatContext): Handler[] {
  return playerAt(view, seat).handlers.filter(({ place, mayMove }) =>
    view.phase === 'draw'
      ? place.at === 'ready-room' || place.at === 'break-room'
      : place.at === 'ready-room' && mayMove,
  );
}

function mayYetPlace({ view, seat }: SeatContext): boolean {
  if (view.phase !== 'place') return view.phase === 'draw' || view.phase === 'move';
  const { decision } = view;
  const isPlacing = decision?.kind === 'place' || decision?.kind === 'place-more';
  return (isPlacing && decision.seat === seat) || placingTurnsLeft(view, seat) > 0;
}

function obstacleToLeaving(context: SeatContext): OrderReason | undefined {
  return freeHandlers(context).length > 0 ? undefined : NO_FREE_HANDLER;
}

function obstacleToClaiming(
  order: OrderOf<'claim'>,
  { view }: SeatContext,
): OrderReason | undefined {
  const { slot, dragon } = order;
  if (!findEgg(view, order)) return { code: 'egg-gone', params: { dragon } };
  const seat = claimantOf(view, slot);
  return seat === undefined ? undefined : { code: 'egg-taken', params: { dragon, seat } };
}

/** These orders are for a player's own egg, or one that another of their orders is to claim. */
function obstacleToTending(
  order: OrderOf<'stay' | 'fill'>,
  { view, seat, orders }: SeatContext,
): OrderReason | undefined {
  const { slot, dragon } = order;
  const egg = findEgg(view, order);
  if (!egg) return { code: 'egg-gone', params: { dragon } };

  const claimant = claimantOf(view, slot);
  if (claimant === undefined) {
    if (!hasEggOrder(orders, 'claim', slot)) return { code: 'egg-not-yours', params: { dragon } };
  } else if (claimant !== seat) {
    return { code: 'egg-taken', params: { dragon, seat: claimant } };
  }
  const isFull = order.type === 'fill' && isEggComplete(egg);
  return isFull ? { code: 'egg-full', params: { dragon } } : undefined;
}

/** Tries each placement on what those before it leave. */
function obstacleToPlacing(
  placements: readonly Placement[],
  { view, seat }: SeatContext,
): OrderReason | undefined {
  const { jokers, mixable } = paletteOf(view, seat);
  const stored = { ...playerAt(view, seat).elements };
  for (const [index, placement] of placements.entries()) {
    const { slot, dragon, space, color, as = color } = placement;
    const found = findEgg(view, placement);
    if (!found) return { code: 'egg-gone', params: { dragon } };

    const egg = withPlacements(found, placements.slice(0, index));
    const fits = hasColor(acceptedBy(at(egg.spaces, space), mixable), as);
    const isAtHand = stored[color]-- > 0 && (as === color || hasColor(jokers, color));
    if (!fits || !isAtHand) return { code: 'cannot-place', params: { dragon, color } };
    if (claimantOf(view, slot) === undefined && isEggComplete(withPlacements(egg, [placement]))) {
      return { code: 'would-hatch-wild', params: { dragon } };
    }
  }
  return undefined;
}
