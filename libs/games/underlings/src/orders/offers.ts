import { at, sameJson, type Seat } from '@turnstone/engine';
import { COLORS } from '../colors';
import { RING } from '../field';
import { eggsOf } from '../hatching-ground';
import { playerAt } from '../players';
import type { View } from '../state';
import { objectionTo } from './obstacles';
import { DRAW_HABITS, type Order, type Placement } from './order';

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

/** What a `place` order that holds `draft` so far could put on one egg next. */
export function offeredPlacements(
  view: View,
  seat: Seat,
  slot: number,
  draft: readonly Placement[],
): Placement[] {
  const egg = at(view.ground, slot);
  if (egg.kind !== 'egg') return [];
  const options = egg.spaces.flatMap(({ color: wanted }, space) =>
    COLORS.flatMap((color): Placement[] => {
      const plain = { slot, dragon: egg.dragon, space, color };
      return color === wanted ? [plain] : [plain, { ...plain, as: wanted }];
    }),
  );
  return options.filter(
    (next) =>
      !objectionTo({ type: 'place', placements: [...draft, next] }, { view, seat, orders: [] }),
  );
}
