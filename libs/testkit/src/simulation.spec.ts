import { simulateGame, type Plan } from '.';
import { afterwards, type Flaw } from '../test/flaws';
import { highHand } from '../test/high-hand';

const plan: Plan = { seed: 1, seats: ['random', 'purposeful'] };
const simulate = (flaw: Flaw) => simulateGame({ ...highHand, ...flaw }, plan, () => undefined);

it('plays a sound game to its outcome, the same every time', () => {
  expect(simulate({})).toMatchObject({ decisions: 6, outcome: { kind: 'ranked' } });
  expect(simulate({})).toEqual(simulate({}));
});

it.each<[string, Flaw]>([
  ['a card is amiss', afterwards(({ stock }) => stock.pop())],
  ['the game does not end', afterwards((state) => (state.turnsTaken %= 2))],
  ['nobody is to act, but there is no outcome', { outcome: () => undefined }],
  ['differ in rank or score', { sides: () => [[0, 1]] }],
  ['RangeError', { actions: () => [] }],
])('reports the failure “%s”', (failure, flaw) => {
  expect(simulate(flaw)).toMatchObject({ failure: expect.stringContaining(failure) });
});
