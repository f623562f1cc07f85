import { seededRandom } from '@turnstone/engine';
import { auditPack, dealHands, deck, deckWithout, readCards, sortCards, strengthOf } from '.';

it('reads cards, and names a word that is none', () => {
  expect(readCards(' AS  10H ')).toEqual(['AS', '10H']);
  expect(readCards('')).toEqual([]);
  expect(() => readCards('AS 1H')).toThrow('"1H" is not a card');
});

it('counts the ace high', () => {
  expect(readCards('2C 10C JC QC KC AC').map(strengthOf)).toEqual([2, 10, 11, 12, 13, 14]);
});

it('sorts by suits of alternate colours, and then upwards', () => {
  const cards = readCards('2D AC 2C AH 10S AS 9S');
  expect(sortCards(cards)).toEqual(readCards('9S 10S AS AH 2C AC 2D'));
  expect(cards[0]).toBe('2D');
});

it('deals sorted hands that share no card', () => {
  const hands = dealHands(3, 7, seededRandom(1));
  expect(hands.map((hand) => hand.length)).toEqual([7, 7, 7]);
  expect(hands.map(sortCards)).toEqual(hands);
  expect(deckWithout(hands)).toHaveLength(31);
});

it.each([
  [undefined, [deck.slice(0, 9), deck.slice(9)]],
  ['there are 51 cards', [deck.slice(1)]],
  ['there are 53 cards', [deck, ['AS']]],
  ['AS is missing', [deck.slice(1), ['KD']]],
  ['AS is missing', [deck.slice(1), ['joker']]],
])('audits a pack: %s', (fault, places) => {
  expect(auditPack(places)).toBe(fault);
});
