import {
  deckWithout,
  emptyTable,
  playCard,
  playedBy,
  readCards,
  sortCards,
} from '@turnstone/cards';
import { nextToPlay } from '@turnstone/cards';
import { range } from '@turnstone/engine';
import { hearts } from '../src';
import { newGame } from './given';

/**
 * The seat to play holds `hand`, after seat 0 has opened and `plays` have followed. The other hands
 * are filled with whatever is left. Nothing was passed, unless `fields` say otherwise.
 */
export function midDeal(plays: string, hand: string, { options = {}, ...fields } = {}) {
  const state = {
    ...newGame(options).state,
    ...emptyTable(4),
    phase: 'playing',
    deal: 4,
    ...fields,
  };
  for (const card of readCards(plays)) playCard(state, card, null);
  const seat = nextToPlay(state);
  const rest = deckWithout([readCards(plays), readCards(hand)]);
  state.hands = range(4).map((other) =>
    sortCards(
      other === seat ? readCards(hand) : rest.splice(0, 13 - playedBy(state, other, 4).length),
    ),
  );
  expect(rest).toEqual([]);
  return { state, seat, view: hearts.view(state, seat) };
}

/** A budget of so many playouts. */
export function playouts(limit: number) {
  return {
    used: 0,
    countPlayout() {
      this.used++;
    },
    get spent() {
      return this.used / limit;
    },
  };
}

/** Seat 3 has taken the queen and three hearts. Seat 2 can beat its lead, and take a fourth. */
export const MOON_RUN = {
  plays: '2C 3C 4C AC  AS 2S QS 3S  KC 5C 6C 7C  QC 8C 3H 9C  AD 2D 3D 4D  JC 6H 7H 10C  10D 5H 5D',
  hand: 'JD 6D 2H 4H 4S 5S 6S',
};
