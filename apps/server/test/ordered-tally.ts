import { unknownOrder } from '@turnstone/engine';
import { count, pass, tally } from './tally';

/** Counts so many times. It stops if anybody rolls, and replaces one with the same label. */
export const counting = (times: number, label = 'usual') => ({ type: 'count', times, label });
/** Passes whenever no other order has anything to do. */
export const passing = { type: 'pass' };

/** The tally, with standing orders and a summary. */
export const orderedTally = {
  ...tally,
  id: 'ordered',
  summary: ({ scores, roundsLeft }) => ({
    stage: { round: 11 - roundsLeft, of: 10 },
    scores,
    unit: 'points',
    best: 'highest',
  }),
  orders: {
    offers: () => [counting(1), passing],
    accept({ type, times, label }) {
      if (type === 'pass') return { order: passing };
      return type === 'count' && times > 0
        ? { order: counting(times, label) }
        : { refusal: unknownOrder };
    },
    conflict: (one, other) => one.type === other.type && one.label === other.label,
    review: ({ type }, { before, view }) =>
      type === 'count' && view.rolls.length > before.rolls.length ? { code: 'rolled' } : 'stands',
    act: (order) =>
      order.type === 'pass'
        ? { action: pass, remains: order }
        : {
            action: count,
            remains: order.times > 1 ? counting(order.times - 1, order.label) : null,
          },
    isFallback: ({ type }) => type === 'pass',
  },
};
