import { flightsBetween, type Scene } from './flights';

function aScene({ hand = ['2C', 'AH'], laid = [], ...changes } = {}): Scene {
  const trick = { leader: 3, cards: laid };
  return { seat: 0, deal: 1, hand, faceUp: hand, trick, received: undefined, ...changes };
}

const led = aScene({ laid: ['5C'] });
const followed = aScene({ hand: ['AH'], laid: ['5C', '2C'] });
const passed = aScene({ hand: ['2C', 'QS', 'AH'], received: { cards: ['QS'], from: 1 } });

it.each([
  ['another seat’s card flies from that seat', aScene(), led, [['seat-3', 'laid-5C']]],
  ['the viewer’s flies from the hand', led, followed, [['2C', 'laid-2C']]],
  ['and only once', followed, { ...followed }, []],
  ['a refused card flies back', followed, led, [['laid-2C', '2C']]],
  ['a passed card comes from its giver', aScene(), passed, [['seat-1', 'QS']]],
  ['a new hand is dealt', led, aScene({ deal: 2, hand: ['AH'] }), [['deck', 'AH']]],
  ['nothing flies when the viewer changes seats', led, aScene({ seat: 1, hand: ['3D'] }), []],
])('%s', (_, before, after, flights) => {
  expect(flightsBetween(before, after).map(({ from, to }) => [from, to])).toEqual(flights);
});
