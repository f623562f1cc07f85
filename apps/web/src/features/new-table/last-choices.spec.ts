import { loadChoices, setupFrom } from './last-choices';

const game = {
  players: { min: 2, max: 4 },
  options: [
    { id: 'target', values: [0, 50, 100], default: 100 },
    { id: 'passing', values: [true, false], default: true },
  ],
};
const usual = { players: 2, options: { target: 100, passing: true }, clock: { kind: 'none' } };

function setupAfter(text) {
  globalThis.localStorage = { getItem: () => text };
  return setupFrom(game, loadChoices('new table', 'hearts'));
}

it('keeps what the game allows, also 0 and false', () => {
  const clock = { kind: 'live', bankSeconds: 150, incrementSeconds: 0 };
  const setup = { players: 4, options: { target: 0, passing: false }, clock };

  expect(setupAfter(JSON.stringify(setup))).toEqual(setup);
});

it('drops each stale value, and keeps the rest', () => {
  const options = { target: 75, passing: false, gone: true };
  const stale = { players: 5, options, clock: { kind: 'correspondence', days: 15 } };

  expect(setupAfter(JSON.stringify(stale))).toEqual({
    ...usual,
    options: { target: 100, passing: false },
  });
});

it.each([
  null,
  '{',
  'null',
  '7',
  '[]',
  '{"players":"3","options":null,"clock":"live"}',
  '{"options":{"target":"50"},"clock":{"kind":"live","bankSeconds":60}}',
])('starts afresh from %s', (text) => {
  expect(setupAfter(text)).toEqual(usual);
});
