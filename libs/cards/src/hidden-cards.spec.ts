import { range, seededRandom } from '@turnstone/engine';
import { dealerOf, dealHands, deck, readCards, sortCards, suitOf, suits } from '.';

const agrees = (hands, clues) =>
  clues.every(
    ({ size, voids = [], holds = [], lacks = [] }, index) =>
      hands[index].length === size &&
      holds.every((card) => hands[index].includes(card)) &&
      hands[index].every(
        (card) => holds.includes(card) || !(voids.includes(suitOf(card)) || lacks.includes(card)),
      ),
  );

/** Every way to put each card in one of three hands. */
const everyDeal = (cards) =>
  range(3 ** cards.length).map((way) =>
    range(3).map((hand) => cards.filter((_, index) => Math.floor(way / 3 ** index) % 3 === hand)),
  );

it('deals every deal that agrees with the clues equally often, and no other', () => {
  const cards = readCards('2S 3S 4S 2H 3H 2C 3C 2D');
  const clues = [
    { size: 4, voids: ['H'], holds: ['2C'] },
    { size: 1, voids: ['C'] },
    { size: 3, lacks: ['2S'] },
  ];
  const name = (hands) => hands.map(sortCards).join('|');
  const possible = everyDeal(cards).filter((hands) => agrees(hands, clues));
  const counts = new Map(possible.map((hands) => [name(hands), 0]));
  const [deal, random, expected] = [dealerOf(cards, clues), seededRandom(1), 400];
  for (let left = expected * possible.length; left > 0; left--) {
    const dealt = name(deal(random));
    counts.set(dealt, counts.get(dealt) + 1);
  }

  expect(counts.size).toBe(possible.length);
  expect(counts.size).toBeGreaterThan(10);
  // Four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - expected)).toBeLessThan(80);
});

it('always finds a deal, even when told of every void in one that exists', () => {
  const random = seededRandom(2);
  for (const round of range(300)) {
    const real = dealHands(4, 1 + (round % 13), random);
    const clues = real.map((hand) => ({
      size: hand.length,
      voids: suits.filter((suit) => hand.every((card) => suitOf(card) !== suit)),
      holds: hand.slice(0, random.below(2)),
    }));
    const hands = dealerOf(real.flat(), clues)(random);
    expect(agrees(hands, clues)).toBe(true);
    expect(sortCards(hands.flat())).toEqual(sortCards(real.flat()));
  }
});

it('finds the only deal of a whole deck', () => {
  const clues = range(4).map((hand) => ({ size: 13, voids: suits.slice(0, hand) }));
  const hands = dealerOf(deck, clues)(seededRandom(3));
  expect(hands.map((hand) => [...new Set(hand.map(suitOf))])).toEqual(suits.map((suit) => [suit]));
});

it.each([
  ['too little room', [{ size: 1 }, { size: 1 }]],
  ['too much room', [{ size: 2 }, { size: 2 }]],
  [
    'a card that nobody may hold',
    [
      { size: 2, voids: ['H'] },
      { size: 1, lacks: ['2H'] },
    ],
  ],
  ['a hand that can’t be filled', [{ size: 2, voids: ['S'] }, { size: 1 }]],
  [
    'a card in two hands',
    [
      { size: 2, holds: ['2S'] },
      { size: 2, holds: ['2S'] },
    ],
  ],
  ['a card that isn’t there', [{ size: 3, holds: ['AD'] }, { size: 1 }]],
  ['a hand that holds too many', [{ size: 1, holds: ['2S', '3S'] }, { size: 2 }]],
])('says that no deal agrees with %s', (_, clues) => {
  expect(() => dealerOf(readCards('2S 3S 2H'), clues)).toThrow('No deal agrees');
});
