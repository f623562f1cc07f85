import { underlings } from '@turnstone/underlings';
import { upAndDown } from '@turnstone/up-and-down';
import { winningChances } from '.';
import { CROWDED, from, hatchWild } from '../../games/underlings/test';
import { given, pass, play } from '../../games/up-and-down/test/given';
import { thinking } from '../test/play';
import { OPEN, wager } from '../test/wager';

const sides = [[0], [1]];

describe('a finished game', () => {
  it.each([
    ['a win', given({ hands: ['8S', 'KD'] }).after(play('8S')), [1, 0]],
    ['a tie', given({ passes: 1 }).after(pass), [0.5, 0.5]],
  ])('is exact for %s', (_, { state }, chances) => {
    expect(winningChances({ game: upAndDown, state, sides }, thinking(0))).toEqual(chances);
  });

  it('gives nobody a chance when everybody has lost', () => {
    const { state } = hatchWild('sky-whelp', 0, { ground: CROWDED });

    expect(winningChances({ game: underlings, state, sides }, thinking(5))).toEqual([0, 0]);
  });
});

it('estimates known odds', () => {
  expect(winningChances({ game: wager({ only: 70 }), state: OPEN, sides }, thinking(2000))).toEqual(
    [expect.closeTo(0.7, 1), expect.closeTo(0.3, 1)],
  );
});

it('favours the leader of a running game, and leaves the state as it was', () => {
  const { state } = from('move', {
    players: [{}, { dragons: ['tyche', 'whyte'] }, {}],
    ground: { 0: 'void-drake', 1: 'nature-drake', 2: 'steam-drake' },
  });
  const before = underlings.clone(state);

  const chances = winningChances({ game: underlings, state, sides }, thinking(20));

  expect(chances[1]).toBeGreaterThan(0.6);
  expect(chances[0] + chances[1] + chances[2]).toBeCloseTo(1);
  expect(state).toEqual(before);
});
