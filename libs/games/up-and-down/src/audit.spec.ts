import { given } from '../test/given';
import { upAndDown, type State } from '.';

it.each<[string, (state: State) => unknown]>([
  ['there are 51 cards', ({ players }) => players[0].hand.pop()],
  ['there are 53 cards', ({ players }) => players[1].stack.push('KS')],
  ['KS is missing', ({ players }) => (players[0].hand = ['KD'])],
  [
    'seat 1 holds too many cards',
    ({ players, piles }) => players[1].hand.push(...piles[0].splice(0, 10)),
  ],
])('notices that %s', (fault, tamper) => {
  const { state } = given({ hands: ['KS', 'KD'] });
  expect(upAndDown.audit?.(state)).toBeUndefined();
  tamper(state);
  expect(upAndDown.audit?.(state)).toBe(fault);
});
