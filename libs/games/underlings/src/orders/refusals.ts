import { illegalState, type Refusal } from '@turnstone/engine';
import type { OrderReason, OrderReasonCode } from './reasons';

const MESSAGES: Record<OrderReasonCode, string> = {
  'egg-gone': 'that egg is no longer there',
  'egg-taken': 'that egg has been claimed',
  'egg-not-yours': 'you have no handler on that egg',
  'egg-full': 'that egg is full',
  'egg-changed': 'that egg has been tampered with',
  'egg-came-free': 'another egg can now be claimed',
  'cannot-place': 'you lack that element, or it does not fit',
  'would-hatch-wild': 'that would hatch an egg wild',
  'rival-can-finish': 'a rival could then finish that egg, and hatch it wild',
  'hatched-wild': 'a dragon has hatched wild',
  'color-ran-out': 'the bag has run out of that colour',
  'not-on-the-ring': 'that handler is not on the ring',
  'no-free-handler': 'you have no handler free for that',
  'own-handler-in-the-way': 'that ring space has no room for another of your handlers',
  'too-late': 'it is too late for that in this round',
  'last-round': 'this is the last round',
};

export const ORDER_REASON_CODES = Object.keys(MESSAGES) as readonly OrderReasonCode[];

export function refusalFor(reason: OrderReason): Refusal {
  const params = 'params' in reason ? reason.params : undefined;
  return illegalState(reason.code, MESSAGES[reason.code], params);
}
