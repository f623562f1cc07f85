import type { Game } from './game';
import { range } from './lists';
import { MOST_ORDERS, giveOrder, orderedAction, reviewOrders, unknownOrder } from './order-list';
import type { Orders } from './orders';
import { illegalArgument } from './refusal';

type Order = { type: 'card'; card: number } | { type: 'lowest' };

const notHeld = illegalArgument('not-held', 'you do not hold that card');

/** A card chosen ahead, and "otherwise my lowest". Cards with the same last two digits conflict. */
const orders: Orders<object, { hand: number[] }, Order> = {
  offers: () => [],
  accept({ type, card }, { view }) {
    if (type === 'lowest') return { order: { type } };
    const held = view.hand.find((other) => other === card);
    return held === undefined ? { refusal: notHeld } : { order: { type: 'card', card: held } };
  },
  conflict: (one, other) => 'card' in one && 'card' in other && (one.card - other.card) % 100 === 0,
  review(order, { view, played }) {
    if (order.type === 'lowest' || view.hand.includes(order.card)) return 'stands';
    return played ? 'done' : { code: 'card-gone' };
  },
  act: (order, { view }) =>
    order.type === 'card'
      ? { action: play(order.card), remains: null }
      : { action: play(Math.min(...view.hand)), remains: order },
  isFallback: ({ type }) => type === 'lowest',
};

/** Odd cards may not be played. */
const game = {
  toAct: ({ turn }) => (turn === null ? [] : [turn]),
  view: ({ hand }) => ({ hand }),
  actions: ({ hand }) => hand.filter((card) => card % 2 === 0).map(play),
  orders,
} as unknown as Game;

const play = (card: number) => ({ type: 'play', card });
const card = (card: number) => ({ type: 'card', card });
const LOWEST = { type: 'lowest' };
const holding = (hand: number[], turn: number | null = 0) => ({ hand, turn });

describe('giving an order', () => {
  const give = (standing, proposal: unknown) =>
    giveOrder(game, holding(range(200), 1), 0, standing, proposal);

  it('adds it last, also while the seat waits', () => {
    expect(give([LOWEST], card(2))).toEqual({ orders: [LOWEST, card(2)] });
  });

  it('replaces its twin, and one that it conflicts with', () => {
    expect(give([LOWEST, card(2)], LOWEST)).toEqual({ orders: [card(2), LOWEST] });
    expect(give([card(2), card(3)], card(102))).toEqual({ orders: [card(3), card(102)] });
  });

  it('bounds the list, but still replaces in a full one', () => {
    const full = range(MOST_ORDERS).map(card);
    expect(give(full, LOWEST)).toMatchObject({ refusal: { code: 'too-many-orders' } });
    expect(give(full, card(100))).toHaveProperty('orders.length', MOST_ORDERS);
  });

  it.each([null, 'lowest', [], { type: 1 }])('refuses %j unasked', (junk) => {
    expect(give([], junk)).toEqual({ refusal: unknownOrder });
  });

  it('is refused by the game, after its end, or if it has no orders', () => {
    expect(give([], card(-1))).toEqual({ refusal: notHeld });
    expect(giveOrder(game, holding([], null), 0, [], LOWEST)).toMatchObject({
      refusal: { code: 'game-over' },
    });
    expect(giveOrder({ ...game, orders: undefined }, holding([2]), 0, [], LOWEST)).toEqual({
      refusal: unknownOrder,
    });
  });
});

describe('the ordered action', () => {
  it('is that of the oldest order, with fallbacks last', () => {
    expect(orderedAction(game, holding([2, 4, 6]), 0, [LOWEST, card(6), card(4)])).toEqual({
      action: play(6),
      order: card(6),
      orders: [LOWEST, card(4)],
    });
    expect(orderedAction(game, holding([2, 4]), 0, [LOWEST])).toMatchObject({
      action: play(2),
      orders: [LOWEST],
    });
  });

  it('is none for a seat that waits', () => {
    expect(orderedAction(game, holding([2], 1), 0, [LOWEST])).toBeUndefined();
  });

  it('is none, and no fallback’s, if an order calls for what is not allowed', () => {
    expect(orderedAction(game, holding([2, 3]), 0, [card(3), LOWEST])).toBeUndefined();
  });
});

describe('reviewing', () => {
  const reviewAfter = (seat: number, after: object) =>
    reviewOrders(game, { before: holding([2, 4], seat), seat, action: play(2), after }, 0, [
      card(2),
      card(4),
      LOWEST,
    ]);

  it('drops an order that is done', () => {
    expect(reviewAfter(0, holding([4]))).toEqual({ orders: [card(4), LOWEST], stopped: [] });
  });

  it('shows no order a rival’s action, and stops fallbacks along with another order', () => {
    expect(reviewAfter(1, holding([4]))).toEqual({
      orders: [card(4)],
      stopped: [
        { order: card(2), reason: { code: 'card-gone' } },
        { order: LOWEST, reason: { code: 'other-order-stopped' } },
      ],
    });
  });

  it('leaves nothing once the game is over', () => {
    expect(reviewAfter(1, holding([4], null))).toEqual({ orders: [], stopped: [] });
  });
});
