import { readCards } from '@turnstone/cards';
import { firstStep, seededRandom } from '@turnstone/engine';
import { handsOf, situation } from '../../../cards/test/situation';
import { spades } from '../src';

export { ahead, play, redeal, wholeSuits } from '../../../cards/test/situation';

export const bid = (tricks: unknown) => ({ type: 'bid', tricks });

export const newGame = (seed = 1, options = {}) =>
  situation(spades, firstStep(spades, 4, seededRandom(seed), options).state);

/** Seat 3 has dealt, and seat 0 is to lead. Hands may be short, as only an audit counts the cards. */
export function given(hands: string[], { past = '', target = 300, ...fields } = {}) {
  return situation(spades, {
    ...newGame(1, { target }).state,
    phase: 'playing',
    dealer: 3,
    bids: [3, 3, 3, 3],
    hands: handsOf(hands),
    trick: { leader: 0, cards: [] },
    tricks: past ? [{ leader: 1, cards: readCards(past), taker: 0 }] : [],
    ...fields,
  });
}

/** Ends a deal in which the seats bid and won these tricks. Seat 3 takes the last of them. */
export function dealEnding(bids, won, { totals = [0, 0], bags = [0, 0], target = 300 } = {}) {
  const takers = won.flatMap((count, seat) => Array(count).fill(seat));
  if (takers.length !== 13 || takers.pop() !== 3) throw new Error('These are not a deal’s tricks');
  return given(['6C', '7C', '8C', '9C'], {
    bids,
    target,
    tricks: takers.map((taker) => ({ leader: 0, cards: [], taker })),
    sheet: [{ totals, sides: bags.map((bagsCarried) => ({ bagsCarried })) }],
  }).playing('6C 7C 8C 9C');
}
