import { giveOrder, orderedAction, reviewOrders, type StoppedOrder } from '@turnstone/engine';
import { underlings, type Action, type Order } from '../src';
import type { Play } from './play';

/** Keeps the orders of seat 0 and carries them out, as a table would. */
export class Ordering {
  orders: Order[] = [];
  /** What the orders have played. */
  readonly played: Action[] = [];
  readonly stopped: StoppedOrder[] = [];

  constructor(readonly game: Play) {}

  give(...orders: Order[]): this {
    for (const order of orders) {
      const given = giveOrder(underlings, this.game.state, 0, this.orders, order);
      if ('refusal' in given) throw new Error(given.refusal.message);
      this.orders = given.orders as Order[];
    }
    return this.carryOut();
  }

  refusal(proposal: unknown) {
    const given = giveOrder(underlings, this.game.state, 0, this.orders, proposal);
    return 'refusal' in given ? given.refusal : undefined;
  }

  /** Plays each action by hand, for whoever is to act. */
  act(...actions: Action[]): this {
    for (const action of actions) this.move(action).carryOut();
    return this;
  }

  /** Lets everybody stay, pass and draw at random, where no order acts, until a round has begun. */
  idleUntil(round: number): this {
    while (this.game.decision && this.game.state.round < round) {
      const { actions } = this.game;
      this.act(
        actions.find(({ type }) => ['stay', 'pass', 'draw-random'].includes(type)) ?? actions[0],
      );
    }
    return this;
  }

  /** The reason for which each type of order stopped. */
  get reasons() {
    return Object.fromEntries(this.stopped.map(({ order, reason }) => [order.type, reason]));
  }

  private carryOut(): this {
    const ordered = orderedAction(underlings, this.game.state, 0, this.orders);
    if (!ordered) return this;
    this.orders = ordered.orders as Order[];
    this.played.push(ordered.action as Action);
    return this.move(ordered.action as Action).carryOut();
  }

  private move(action: Action): this {
    const { state: before, seat } = this.game;
    const after = this.game.act(action).state;
    const review = reviewOrders(underlings, { before, seat, action, after }, 0, this.orders);
    this.orders = review.orders as Order[];
    this.stopped.push(...review.stopped);
    return this;
  }
}
