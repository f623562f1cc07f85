import { nextToPlay, playCard, readCards, sortCards } from '@turnstone/cards';
import { mostAppealing, seededRandom } from '@turnstone/engine';
import { spades } from '../src';
import { newGame } from './given';

/**
 * A deal as the seat that is to act sees it: its `hand`, the `bids` so far, and all the cards
 * `played`, from seat 0's first lead. Actions are spelt as a card or a number of tricks.
 */
export function seen(hand: string, bids: number[], played = '', fields = {}) {
  const isBidding = bids.length < 4;
  const table = {
    ...newGame().state,
    phase: isBidding ? 'bidding' : 'playing',
    dealer: 3,
    bids: [0, 1, 2, 3].map((seat) => bids[seat] ?? null),
    trick: { leader: 0, cards: [] },
    ...fields,
  };
  const handSizes = [13, 13, 13, 13];
  for (const card of readCards(played)) {
    handSizes[nextToPlay(table)]--;
    playCard(table, card, 'S');
  }
  const [seat] = spades.toAct(table);
  const view = { ...spades.view(table, seat), hand: sortCards(readCards(hand)), handSizes };
  const state = spades.imagine(view, seededRandom(1));

  const actionOf = (choice) =>
    isBidding ? { type: 'bid', tricks: choice } : { type: 'play', card: choice };
  const spelt = (action) => action.card ?? action.tricks;
  return {
    view,
    normal: () => spelt(mostAppealing(spades, state, seat, seededRandom(1))),
    hard: (playouts = 600) => spelt(spades.search(view, seat, seededRandom(1), budgetOf(playouts))),
    appeal: (choice) => spades.appeal(state, seat)(actionOf(choice)),
    explain: (choice, better) => spades.explain(view, seat, actionOf(choice), actionOf(better)),
  };
}

export function budgetOf(playouts: number) {
  return {
    count: 0,
    get spent() {
      return playouts > 0 ? this.count / playouts : 1;
    },
    countPlayout() {
      this.count++;
    },
  };
}

/** The `fields` of a game in which the sides have these scores and bags. */
export const standing = (totals: number[], bags = [0, 0]) => ({
  sheet: [{ totals, sides: bags.map((bagsCarried) => ({ bagsCarried })) }],
});
