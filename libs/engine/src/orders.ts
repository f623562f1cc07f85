import type { Proposal, Seat, Typed } from './game';
import type { Reason, Refusal } from './refusal';

/** All that an order may go by. It holds no state, so an order can't use a secret. */
export interface OrderContext<View = object, Order = Typed> {
  view: View;
  seat: Seat;
  /** The seat's standing orders, oldest first. */
  orders: readonly Order[];
}

/** One move at the table, as a seat saw it. `view` is the position after it. */
export interface OrderChange<Action = Typed, View = object, Order = Typed> extends OrderContext<
  View,
  Order
> {
  before: View;
  /** The move, if it was the seat's own, by hand or by order. */
  played: Action | null;
}

export interface OrderCall<Action = Typed, Order = Typed> {
  action: Action;
  /** What is left of the order once the action is played. Null if that is the end of it. */
  remains: Order | null;
}

/** An order stops when the position has changed in a way that its player would want to see. */
export type OrderVerdict = 'stands' | 'done' | Reason;

/**
 * Standing orders: what a player asks to have played for them, such as "stay on this egg" or a card
 * chosen ahead. An order is plain JSON, and is kept outside the state. Every function is pure.
 */
export interface Orders<Action = Typed, View = object, Order extends Typed = Typed> {
  /** The orders that make sense now, and don't stand yet. `accept` may take others too. */
  offers(context: OrderContext<View, Order>): Order[];
  /** Builds an order from a proposal, whose fields may hold anything. The seat may be waiting. */
  accept(
    proposal: Proposal,
    context: OrderContext<View, Order>,
  ): { order: Order } | { refusal: Refusal };
  /** Whether two orders can't both stand, so that the newer replaces the older. */
  conflict(one: Order, other: Order): boolean;
  /** Is asked after every move of a running game, whoever made it. */
  review(order: Order, change: OrderChange<Action, View, Order>): OrderVerdict;
  /** What an order plays for a seat that is to act. Nothing if this decision is not for it. */
  act(order: Order, context: OrderContext<View, Order>): OrderCall<Action, Order> | undefined;
  /**
   * Marks an order such as "pass". It is asked only when no other order has an action, and stops
   * whenever another stops, so that it never gives away a turn that its player had plans for.
   */
  isFallback?(order: Order): boolean;
  /**
   * All the orders that a sensible player would leave standing as they go away, in the order to give
   * them. Only simulations ask, to measure how many visits orders save.
   */
  advise?(view: View, seat: Seat): Order[];
}
