import { sameJson, type Seat } from '@turnstone/engine';
import { RING } from '../field';
import { eggsOf } from '../hatching-ground';
import { playerAt } from '../players';
import type { View } from '../state';
import { objectionTo } from './obstacles';
import { DRAW_HABITS, type Order } from './order';

/**
 * The orders that a seat could add to those that stand. A `place` order is never among them, as its
 * player puts it together.
 */
export function offeredOrders(view: View, seat: Seat, orders: readonly Order[] = []): Order[] {
  if (view.ending || view.phase === 'final-hatching') return [];
  return candidates(view, seat).filter(
    (order) =>
      !orders.some((other) => sameJson(other, order)) &&
      !objectionTo(order, { view, seat, orders }),
  );
}

function candidates(view: View, seat: Seat): Order[] {
  const { round } = view;
  return [
    ...eggsOf(view).flatMap(({ slot, egg: { dragon } }): Order[] => [
      { type: 'stay', slot, dragon },
      { type: 'fill', slot, dragon },
      { type: 'claim', slot, dragon },
    ]),
    ...playerAt(view, seat).handlers.flatMap(({ id }): Order[] => [
      { type: 'walk', handler: id },
      { type: 'rest', handler: id },
    ]),
    ...RING.map((_, index): Order => ({ type: 'enter-ring', index })),
    { type: 'enter-tower' },
    { type: 'wait', round },
    { type: 'pass', round },
    { type: 'keep' },
    ...DRAW_HABITS.map((habit): Order => ({ type: 'draw', habit })),
  ];
}
