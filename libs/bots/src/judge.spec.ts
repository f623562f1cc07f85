import { range } from '@turnstone/engine';
import { underlings } from '@turnstone/underlings';
import { judge, suspicion } from '.';
import { PASS, almostComplete, from, onEgg, place } from '../../games/underlings/test';
import { thinking } from '../test/play';
import { OPEN, wager } from '../test/wager';

const verdict = (bets, played: string, playouts: number, seed = 1) =>
  judge(wager(bets), OPEN, 0, { type: played }, thinking(playouts, seed));

it('names the best action, and the chance that was lost', () => {
  expect(verdict({ played: 30, fair: 50, sound: 80 }, 'played', 4000)).toEqual({
    better: { type: 'sound' },
    cost: expect.closeTo(0.5, 1),
  });
});

it.each([
  ['the best action', { played: 80, poor: 30 }],
  ['the only action', { played: 10 }],
])('finds no fault with %s', (_, bets) => {
  expect(verdict(bets, 'played', 400)).toBeUndefined();
});

it.each([0, 10, 60, 400])('takes hardly any luck for a mistake, in %i playouts', (playouts) => {
  const equals = Object.fromEntries(range(8).map((bet) => [`bet-${bet}`, 50]));
  const blamed = range(200).filter((seed) => verdict(equals, 'bet-0', playouts, seed));

  expect(blamed.length).toBeLessThanOrEqual(2);
});

it('suspects a poor action with too few playouts to prove it, and never the only one', () => {
  const total = (bets) =>
    range(20).reduce(
      (sum, seed) => sum + suspicion(wager(bets), OPEN, 0, { type: 'played' }, thinking(10, seed)),
      0,
    );

  expect(verdict({ played: 20, sound: 80 }, 'played', 10)).toBeUndefined();
  expect(total({ played: 20, sound: 80 })).toBeGreaterThan(5);
  expect(total({ played: 20 })).toBe(0);
});

it('sees that a last pass threw a game of Underlings away', () => {
  const game = from('place', {
    round: 15,
    players: [{ handlers: [onEgg(0)], elements: ['yellow'] }, { dragons: ['void-whelp'] }],
    ground: { 0: almostComplete('tyche') },
  });

  expect(judge(underlings, game.view(0), 0, PASS, thinking(40))).toEqual({
    better: place(0, 0, 'yellow'),
    cost: 1,
  });
});
