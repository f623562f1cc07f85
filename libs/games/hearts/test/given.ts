import { readCards } from '@turnstone/cards';
import { firstStep, range, seededRandom } from '@turnstone/engine';
import { handsOf, situation } from '../../../cards/test/situation';
import { hearts } from '../src';

export { ahead, play, redeal, wholeSuits } from '../../../cards/test/situation';

export const pass = (card: unknown) => ({ type: 'pass', card });

export function newGame(options = {}) {
  const step = firstStep(hearts, 4, seededRandom(1), options);
  return situation(hearts, step.state, step);
}

/**
 * A deal in which seat 0 is to lead, unless `fields` say otherwise. `past` is the cards of an earlier
 * trick, or null if there has been none. Hands may be short, as only an audit counts the cards.
 */
export function given(hands: string[], { past = '2C 3C 4C 5C', options = {}, ...fields } = {}) {
  return situation(hearts, {
    ...newGame(options).state,
    phase: 'playing',
    hands: handsOf(hands),
    tricks: past ? [{ leader: 1, cards: readCards(past), taker: 0 }] : [],
    ...fields,
  });
}

/** Ends a deal in which each seat has taken the cards given, and seat 3 takes a last, empty trick. */
export function dealEnding(taken: string[], { totals = [0, 0, 0, 0], ...fields } = {}) {
  const tricks = range(12).map((index) => ({
    leader: 0,
    cards: readCards(taken[index] ?? ''),
    taker: index % 4,
  }));
  const hands = ['6C', '7C', '8C', '9C'];
  return given(hands, { tricks, sheet: [{ totals }], ...fields }).playing(hands.join(' '));
}
