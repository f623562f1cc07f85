import { cardOf, followSuit, readCards, takerOf, voidsShown, whyNotFollow } from '.';

const trick = (leader, cards) => ({ leader, cards: readCards(cards) });

it.each([
  ['the highest of the suit led', '9D AD 10D KD', null, 3],
  ['the lead, if nobody follows', '2D AS AH AC', null, 2],
  ['the lowest trump over an ace', 'AD KD 2S 3D', 'S', 0],
  ['the higher of two trumps', 'AD 3S 2S 4S', 'S', 1],
  ['the highest trump when trumps are led', '5S AH 6S 2S', 'S', 0],
  ['the best so far of an unfinished trick', '5D 6D', 'S', 3],
])('gives a trick that seat 2 leads to %s', (_, cards, trumps, taker) => {
  expect(takerOf(trick(2, cards), trumps, 4)).toBe(taker);
});

it('tells each seat’s card at a table of three', () => {
  expect([0, 1, 2].map((seat) => cardOf(trick(2, '5D 6D'), seat, 3))).toEqual([
    '6D',
    undefined,
    '5D',
  ]);
});

it.each([
  ['', '2S 3H 4H'],
  ['AH 5S', '3H 4H'],
  ['AD 5S', '2S 3H 4H'],
])('follows "%s" with %s', (cards, allowed) => {
  expect(followSuit(readCards('2S 3H 4H'), trick(0, cards))).toEqual(readCards(allowed));
});

it.each([
  [['3H'], 'no-such-card', 'there is no such card'],
  ['5H', 'not-in-hand', '5♥ is not in your hand'],
  ['2S', 'must-follow-suit', 'you must follow hearts'],
])('refuses %j on a heart', (card, code, message) => {
  expect(whyNotFollow(readCards('2S 3H'), trick(0, 'AH'), card)).toMatchObject({ code, message });
});

it('remembers who has failed to follow which suit', () => {
  const tricks = [
    trick(3, 'AD 2D 2C 3D'),
    trick(3, 'KD 2H 3C 4D'),
    trick(3, 'AS 2S 4C'),
    trick(0, ''),
  ];
  expect(voidsShown(tricks, 4)).toEqual([['D'], ['D', 'S'], [], []]);
});
