import { everyOptions, readOptions, withDefaults } from './options';

const game = {
  id: 'race',
  options: [
    { id: 'laps', values: [0, 3, 5], default: 3 },
    { id: 'pitStops', values: [true, false], default: true },
  ],
};

it.each([
  [{}, { laps: 3, pitStops: true }],
  [
    { laps: 0, pitStops: false },
    { laps: 0, pitStops: false },
  ],
  [
    { ' PITSTOPS ': 'False ', laps: '5' },
    { laps: 5, pitStops: false },
  ],
])('reads %j, in the order that the game declares', (typed, options) => {
  expect(JSON.stringify(readOptions(game, typed))).toBe(JSON.stringify(options));
});

it.each([
  [{ lap: 3 }, 'race has no option "lap": it has laps, pitStops'],
  [{ constructor: 3 }, 'race has no option "constructor": it has laps, pitStops'],
  [{ laps: 4 }, 'the option "laps" can\'t be "4": give one of 0, 3, 5'],
  [{ laps: '' }, 'the option "laps" can\'t be "": give one of 0, 3, 5'],
  [{ pitStops: 0 }, 'the option "pitStops" can\'t be "0": give one of true, false'],
  [{ laps: 3, Laps: 5 }, 'the option "laps" is given twice'],
])('refuses %j by name', (typed, message) => {
  expect(() => readOptions(game, typed)).toThrow(message);
});

it('gives a game without options none', () => {
  expect([withDefaults({ id: 'plain' }), everyOptions({ id: 'plain' })]).toEqual([{}, [{}]]);
  expect(() => readOptions({ id: 'plain' }, { laps: 3 })).toThrow('it has none');
});

it('lists every combination once, the defaults first', () => {
  const ways = everyOptions(game);

  expect(ways[0]).toEqual(withDefaults(game));
  expect(new Set(ways.map((way) => JSON.stringify(way))).size).toBe(6);
});
