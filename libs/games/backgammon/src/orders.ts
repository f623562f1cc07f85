import { illegalArgument, unknownOrder, type Orders } from '@turnstone/engine';
import { legalPlays, type Action } from './actions';
import { BAR, countAt, ofSeat } from './checkers';
import type { View } from './view';

export type Order =
  /** "Play for me when there is only one play." It stands for the match. */
  | { type: 'forced' }
  /** "Roll for me while I am on the bar: I won't double from there." It stands for the match. */
  | { type: 'roll-on-bar' }
  /** "Roll for me in this game: I won't double." `game` counts from 1. */
  | { type: 'roll'; game: number };

const otherGame = illegalArgument('other-game', 'an order to roll names the game being played');

const gameOf = ({ results }: View): number => results.length + 1;

/** No order answers a double or a concession, or chooses between plays. */
export const orders: Orders<Action, View, Order> = {
  offers({ view, orders: standing }) {
    const all: Order[] = [{ type: 'forced' }];
    if (view.options.cube && view.options.length > 1) {
      all.push({ type: 'roll-on-bar' }, { type: 'roll', game: gameOf(view) });
    }
    return all.filter(({ type }) => !standing.some((order) => order.type === type));
  },

  accept({ type, game }, { view }) {
    if (type === 'forced' || type === 'roll-on-bar') return { order: { type } };
    if (type !== 'roll') return { refusal: unknownOrder };
    return game === gameOf(view) ? { order: { type, game } } : { refusal: otherGame };
  },

  conflict: (one, other) => one.type === other.type,

  review: (order, { view }) =>
    order.type === 'roll' && order.game !== gameOf(view) ? 'done' : 'stands',

  act(order, { view, seat }) {
    if (order.type === 'forced') {
      const [only, other] = view.phase === 'play' ? legalPlays(view) : [];
      return only && !other ? { action: only, remains: order } : undefined;
    }
    const applies = order.type === 'roll' || countAt(ofSeat(view.board, seat), BAR) > 0;
    return view.phase === 'roll' && applies
      ? { action: { type: 'roll' }, remains: order }
      : undefined;
  },

  advise: () => [{ type: 'forced' }, { type: 'roll-on-bar' }],
};
