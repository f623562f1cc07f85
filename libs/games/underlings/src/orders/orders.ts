import { unknownOrder, type Orders } from '@turnstone/engine';
import type { Action } from '../actions';
import type { View } from '../state';
import { act } from './acting';
import { advise } from './advice';
import { objectionTo } from './obstacles';
import { offeredOrders } from './offers';
import { conflict, type Order } from './order';
import { readOrder } from './reading';
import { refusalFor } from './refusals';
import { review } from './reviewing';

/** `order.ts` says what each order asks for. */
export const orders: Orders<Action, View, Order> = {
  offers: ({ view, seat, orders: standing }) => offeredOrders(view, seat, standing),
  accept(proposal, context) {
    const order = readOrder(proposal, context.view);
    if (!order) return { refusal: unknownOrder };
    const objection = objectionTo(order, context);
    return objection ? { refusal: refusalFor(objection) } : { order };
  },
  conflict,
  review,
  act,
  isFallback: ({ type }) => type === 'pass' || type === 'keep',
  advise,
};
