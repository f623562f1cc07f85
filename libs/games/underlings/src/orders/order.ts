import type { OrderChange, OrderContext } from '@turnstone/engine';
import type { Action } from '../actions';
import type { Color } from '../colors';
import type { DragonId } from '../dragons';
import type { View } from '../state';

/** An egg is named by its card too, so that no order passes to the next egg in the slot. */
export interface NamedEgg {
  readonly slot: number;
  readonly dragon: DragonId;
}

/** One element for one space. Only a joker that stands for another colour has `as`. */
export interface Placement extends NamedEgg {
  readonly space: number;
  readonly color: Color;
  readonly as?: Color;
}

export const DRAW_HABITS = ['needed', 'color', 'random'] as const;

/** A standing order. Each comment is what its player asks for. A `handler` is an id. */
export type Order = Readonly<
  /** In the Field, take the colour if my eggs lack it, or always, or else draw at random. */
  | { type: 'draw'; habit: (typeof DRAW_HABITS)[number] }
  /** Stay on this egg until it is full, and leaves for the incubator. */
  | ({ type: 'stay' } & NamedEgg)
  /** Walk on round the ring, and take each space's colour. */
  | { type: 'walk'; handler: number }
  /** Send this handler from the ring to the Break Room on its next move. */
  | { type: 'rest'; handler: number }
  /** These three send a handler there from the Ready Room, in this round. */
  | ({ type: 'claim' } & NamedEgg)
  | { type: 'enter-ring'; index: number }
  | { type: 'enter-tower' }
  /** Leave my other handlers in the Ready Room for this round. */
  | { type: 'wait'; round: number }
  /** Place these, in this order, in this round. */
  | { type: 'place'; placements: readonly Placement[] }
  /** Fill this egg of mine, a whole space at a time, whenever I have what fits. */
  | ({ type: 'fill' } & NamedEgg)
  /** Pass for this round, once my other orders have nothing to place. */
  | { type: 'pass'; round: number }
  /** In every round, keep what doesn't fit the eggs that I am filling, and pass. */
  | { type: 'keep' }
>;

export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

export type SeatContext = OrderContext<View, Order>;

export type SeatChange = OrderChange<Action, View, Order>;

/** Whether an order takes a handler out of the Ready Room. */
export function isErrand(order: Order): order is OrderOf<'claim' | 'enter-ring' | 'enter-tower'> {
  return order.type === 'claim' || order.type === 'enter-ring' || order.type === 'enter-tower';
}

export function hasEggOrder(
  orders: readonly Order[],
  type: 'claim' | 'stay' | 'fill',
  slot: number,
): boolean {
  return orders.some((order) => order.type === type && order.slot === slot);
}

/** Two orders about the same thing can't both stand. */
export function conflict(one: Order, other: Order): boolean {
  return subjectOf(one) === subjectOf(other);
}

function subjectOf(order: Order): string {
  switch (order.type) {
    case 'walk':
    case 'rest':
      return `handler ${order.handler}`;
    case 'stay':
    case 'fill':
    case 'claim':
      return `${order.type} ${order.slot}`;
    case 'enter-ring':
      return `ring ${order.index}`;
    case 'draw':
    case 'enter-tower':
    case 'wait':
    case 'place':
    case 'pass':
    case 'keep':
      return order.type;
  }
}
