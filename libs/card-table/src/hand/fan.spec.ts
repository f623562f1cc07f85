import { readCards } from '@turnstone/cards';
import { firstRowOf } from './fan';

it.each([
  ['a short hand stays in one', '2S 3S 4H 5H 6C 7C 8D', 7],
  ['they part between suits', '2S 3S 4S 5S 6S 7S 2H 3H 4H 5H', 6],
  ['at the boundary nearest the middle', '2S 3S 4S 2H 3H 2C 3C 2D 3D 4D', 5],
  ['or evenly, if a row would be too long', '2S 3S 4S 5S 6S 7S 8S 9S 2H 3H', 5],
])('in rows of up to seven, %s', (_, hand, inFirstRow) => {
  const cards = readCards(hand);
  expect(firstRowOf(cards.length, 7, cards)).toBe(inFirstRow);
});
