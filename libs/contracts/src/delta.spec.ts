import fc from 'fast-check';
import { deltaBetween, isSameJson, withDelta } from './delta';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, '', 'a', false),
    fc.array(tie('value'), { maxLength: 12 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', '1', 'length'), tie('value'), {
      noNullPrototype: true,
    }),
  ),
}));
const sent = (json) => JSON.parse(JSON.stringify(json));

it('leads from any value to any other, through JSON, and changes neither', () => {
  const property = fc.property(value, value, (one, other) => {
    const [before, after] = [sent({ one }), sent({ one: other })];

    expect(withDelta(before, sent(deltaBetween(before, after)))).toEqual(after);
    expect([before, after]).toEqual([{ one }, { one: other }]);
    expect(isSameJson(before, sent(before))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it('names only what changes, and shares the rest', () => {
  const before = {
    hand: ['AS', '2H', '3D'],
    turn: 0,
    players: [{ cards: 3 }, { cards: 5 }],
    gone: 1,
  };
  const after = {
    hand: ['3D'],
    turn: 0,
    players: [{ cards: 1 }, { cards: 5 }],
    ending: { by: 'x' },
  };

  const delta = deltaBetween(before, after);

  expect(delta).toEqual({
    hand: { 0: '3D', 1: [] },
    players: { 0: { cards: 1 } },
    ending: [{ by: 'x' }],
    gone: [],
  });
  expect(withDelta(before, delta).players[1]).toBe(before.players[1]);
});

it.each([
  '{"no":{"such":1}}',
  '{"list":{"length":4e9}}',
  '{"list":{"4000000000":1}}',
  '{"__proto__":{"a":1}}',
])('refuses %s', (delta) =>
  expect(() => withDelta({ list: [] }, JSON.parse(delta))).toThrow(RangeError),
);
