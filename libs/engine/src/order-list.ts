import type { Game, Proposal, Seat, Typed } from './game';
import { sameJson } from './json';
import { illegalArgument, illegalState, type Reason, type Refusal } from './refusal';

/** The most orders that one seat may have standing. */
export const MOST_ORDERS = 24;

/** For a proposal that is no order of the game at all. */
export const unknownOrder = illegalArgument('unknown-order', 'this game has no such order');

/** Why a fallback order stops along with another. */
export const otherOrderStopped: Reason = { code: 'other-order-stopped' };

/** Adds what a player sent to their orders, in place of any that it conflicts with. */
export function giveOrder(
  game: Game,
  state: object,
  seat: Seat,
  orders: readonly Typed[],
  proposal: unknown,
): { orders: Typed[] } | { refusal: Refusal } {
  const rules = game.orders;
  if (!rules || !isProposal(proposal)) return { refusal: unknownOrder };
  if (game.toAct(state).length === 0) {
    return { refusal: illegalState('game-over', 'the game is over') };
  }

  const accepted = rules.accept(proposal, { view: game.view(state, seat), seat, orders });
  if ('refusal' in accepted) return accepted;
  const { order } = accepted;
  const kept = orders.filter((other) => !sameJson(other, order) && !rules.conflict(other, order));
  if (kept.length >= MOST_ORDERS) {
    const message = `at most ${MOST_ORDERS} orders may stand`;
    return { refusal: illegalState('too-many-orders', message, { most: MOST_ORDERS }) };
  }
  return { orders: [...kept, order] };
}

export interface OrderedAction {
  action: Typed;
  /** The order that calls for it. */
  order: Typed;
  /** The seat's orders once it is played. They are then reviewed, as after any move. */
  orders: Typed[];
}

/** What the oldest order with an action plays. Nothing if the player must decide, or wait. */
export function orderedAction(
  game: Game,
  state: object,
  seat: Seat,
  orders: readonly Typed[],
): OrderedAction | undefined {
  const rules = game.orders;
  if (!rules || orders.length === 0 || !game.toAct(state).includes(seat)) return undefined;

  const context = { view: game.view(state, seat), seat, orders };
  const rank = (order: Typed) => (rules.isFallback?.(order) ? 1 : 0);
  for (const order of orders.toSorted((one, other) => rank(one) - rank(other))) {
    const call = rules.act(order, context);
    if (!call) continue;
    // An order that calls for an illegal action leaves the decision to its player.
    const action = game.actions(state, seat).find((offered) => sameJson(offered, call.action));
    const left = orders.flatMap((other) => (other === order ? (call.remains ?? []) : other));
    return action && { action, order, orders: left };
  }
  return undefined;
}

/** A move, with the states on either side of it. */
export interface PlayedMove {
  before: object;
  seat: Seat;
  action: Typed;
  after: object;
}

export interface StoppedOrder {
  order: Typed;
  reason: Reason;
}

/** Which of a seat's orders stand after anybody's move, and which stop. The others are done. */
export function reviewOrders(
  game: Game,
  move: PlayedMove,
  seat: Seat,
  orders: readonly Typed[],
): { orders: Typed[]; stopped: StoppedOrder[] } {
  const rules = game.orders;
  if (!rules || orders.length === 0 || game.toAct(move.after).length === 0) {
    return { orders: [], stopped: [] };
  }

  const change = {
    before: game.view(move.before, seat),
    played: move.seat === seat ? move.action : null,
    view: game.view(move.after, seat),
    seat,
    orders,
  };
  const reviewed = orders.map((order) => ({ order, verdict: rules.review(order, change) }));
  const anyStops = reviewed.some(({ verdict }) => typeof verdict === 'object');

  const standing: Typed[] = [];
  const stopped: StoppedOrder[] = [];
  for (const { order, verdict } of reviewed) {
    if (verdict === 'done') continue;
    if (verdict !== 'stands') stopped.push({ order, reason: verdict });
    else if (anyStops && rules.isFallback?.(order))
      stopped.push({ order, reason: otherOrderStopped });
    else standing.push(order);
  }
  return { orders: standing, stopped };
}

function isProposal(value: unknown): value is Proposal {
  return (
    typeof value === 'object' && value !== null && 'type' in value && typeof value.type === 'string'
  );
}
