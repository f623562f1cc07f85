import { at, type OrderCall } from '@turnstone/engine';
import type { Action } from '../actions';
import { outlookOf, planOf } from '../appeal/plans';
import { NO_COLOR, type Color } from '../colors';
import { isSamePlace } from '../handlers';
import { claimantOf, eggAt, eggsOf } from '../hatching-ground';
import { paletteOf } from '../phases/place';
import { playerAt } from '../players';
import { isEggComplete } from '../recipes';
import type { Handler } from '../state';
import { fitsFor } from './eggs';
import { hasEggOrder, isErrand, type SeatContext, type Order, type OrderOf } from './order';

type Call = OrderCall<Action, Order> | undefined;

/** What an order plays now. It has been reviewed since the last move, so nothing is in its way. */
export function act(order: Order, context: SeatContext): Call {
  if (order.type === 'place') return placeNext(order, context);
  const action = actionFor(order, context);
  const isOneMove = isErrand(order) || order.type === 'rest';
  return action && { action, remains: isOneMove ? null : order };
}

function actionFor(order: Order, context: SeatContext): Action | undefined {
  const { decision } = context.view;
  if (decision?.kind === 'draw') return drawFor(order, decision, context);
  if (decision?.kind === 'move') return moveFor(order, context);
  if (decision?.kind === 'place') return placeFor(order, undefined, context);
  if (decision?.kind === 'place-more') return placeFor(order, decision, context);
  return undefined;
}

function drawFor(
  order: Order,
  { handler, color }: { handler: number; color: Color },
  { view, seat, orders }: SeatContext,
): Action | undefined {
  const walks = (other: Order) => other.type === 'walk' && other.handler === handler;
  if (walks(order)) return { type: 'take', color };
  if (order.type !== 'draw' || orders.some(walks)) return undefined;

  const takes =
    order.habit === 'needed'
      ? planOf(outlookOf(view, seat)).lacking[color] > 0
      : order.habit === 'color';
  return takes ? { type: 'take', color } : { type: 'draw-random' };
}

/**
 * Eggs go to whoever claims first, so routine moves come last: after errands, and after the player
 * has moved any handler that has no order.
 */
function moveFor(order: Order, { view, seat, orders }: SeatContext): Action | undefined {
  if (order.type === 'claim') return { type: 'claim', slot: order.slot };
  if (isErrand(order)) return order;

  const unmoved = playerAt(view, seat).handlers.filter(({ mayMove }) => mayMove);
  const hasOrder = (handler: Handler) => orders.some((other) => isRoutineOf(handler, other));
  if (orders.some(isErrand) || !unmoved.every(hasOrder)) return undefined;
  const handler = unmoved.find((candidate) => isRoutineOf(candidate, order));
  if (!handler || isOvertaken(handler, unmoved)) return undefined;
  return { type: order.type === 'rest' ? 'rest' : 'stay', ...handler.place };
}

function isRoutineOf({ id, place }: Handler, order: Order): boolean {
  if (order.type === 'walk' || order.type === 'rest') return order.handler === id;
  if (order.type === 'stay') return place.at === 'egg' && place.slot === order.slot;
  return order.type === 'wait' && place.at === 'ready-room';
}

/** An action names a place, and moves the first handler there, so a second has to wait its turn. */
function isOvertaken(handler: Handler, unmoved: Handler[]): boolean {
  return unmoved.find(({ place }) => isSamePlace(place, handler.place)) !== handler;
}

/** `begun` is the space that the turn is bound to, once an element has been placed. */
function placeFor(
  order: Order,
  begun: { slot: number; space: number } | undefined,
  context: SeatContext,
): Action | undefined {
  const { view, seat, orders } = context;
  if (orders.some(({ type }) => type === 'place')) return undefined;
  if (order.type === 'pass' || (order.type === 'keep' && !hasUnorderedFit(context))) {
    return { type: begun ? 'stop' : 'pass' };
  }
  if (order.type !== 'fill' || claimantOf(view, order.slot) !== seat) return undefined;

  const { slot } = order;
  const fit = fitsFor(view, seat, eggAt(view, slot)).find(
    ({ space }) => !begun || (begun.slot === slot && begun.space === space),
  );
  return fit && { type: 'place', slot, space: fit.space, color: at(fit.recipe, 0) };
}

/** Whether the player could finish a space of their own that no order will, if only with a joker. */
function hasUnorderedFit({ view, seat, orders }: SeatContext): boolean {
  const hasJokers = paletteOf(view, seat).jokers !== NO_COLOR;
  return eggsOf(view).some(({ slot, egg }) => {
    if (claimantOf(view, slot) !== seat || isEggComplete(egg)) return false;
    return hasJokers || (!hasEggOrder(orders, 'fill', slot) && fitsFor(view, seat, egg).length > 0);
  });
}

/** The order outlasts its last placement, to end that turn if the space would take more. */
function placeNext(order: OrderOf<'place'>, { view: { decision } }: SeatContext): Call {
  const [next, ...placements] = order.placements;
  if (decision?.kind === 'place-more') {
    const goesOn = next?.slot === decision.slot && next.space === decision.space;
    if (!goesOn) return { action: { type: 'stop' }, remains: order };
  } else if (decision?.kind !== 'place' || !next) {
    return undefined;
  }
  const { slot, space, color, as } = next;
  return {
    action: { type: 'place', slot, space, color, ...(as && { as }) },
    remains: { type: 'place', placements },
  };
}
