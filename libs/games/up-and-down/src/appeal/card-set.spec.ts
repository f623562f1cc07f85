import { deck, fits } from '..';
import { cards } from '../../test/given';
import { cardsShared, countShared, neighboursOf, setOf, twinsOf, union, without } from './card-set';

const all = setOf(deck);

it('knows the cards that fit each card', () => {
  for (const top of deck) {
    expect(cardsShared(all, neighboursOf(top))).toEqual(deck.filter((card) => fits(card, top)));
  }
});

it('knows the twins of a rank that spans both halves of the deck', () => {
  expect(cardsShared(all, twinsOf('7H'))).toEqual(cards('7S 7C 7D'));
});

it('joins sets, and takes cards out', () => {
  const set = without(union(setOf(cards('AS KD')), setOf(cards('KD 7C'))), 'AS');

  expect(cardsShared(all, set)).toEqual(cards('7C KD'));
  expect(countShared(all, set)).toBe(2);
});
