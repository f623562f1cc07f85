import { range } from '@turnstone/engine';
import { underlings } from '@turnstone/underlings';
import { costWithin, judge, suspicion } from '.';
import { PASS, almostComplete, from, onEgg, place } from '../../games/underlings/test';
import { thinking } from '../test/play';
import { OPEN, wager } from '../test/wager';

const sides = [[0], [1]];

const verdict = (bets, played: string, playouts: number, seed = 1) =>
  judge(
    { game: wager(bets), view: OPEN, seat: 0, sides },
    { type: played },
    thinking(playouts, seed),
  );

it('names the best action, and the chance that was lost', () => {
  expect(verdict({ played: 30, fair: 50, sound: 80 }, 'played', 4000)).toEqual({
    better: { type: 'sound' },
    chance: expect.closeTo(0.8, 1),
    cost: expect.closeTo(0.5, 1),
    points: expect.closeTo(1, 0),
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
      (sum, seed) =>
        sum +
        suspicion(
          { game: wager(bets), view: OPEN, seat: 0, sides },
          { type: 'played' },
          thinking(10, seed),
        ),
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

  expect(
    judge({ game: underlings, view: game.view(0), seat: 0, sides }, PASS, thinking(40)),
  ).toEqual({
    better: place(0, 0, 'yellow'),
    chance: 1,
    cost: 1,
    points: 16,
    reason: { code: 'delays-egg', params: { dragon: 'tyche' } },
  });
});

it('still finds the points that were thrown away in a game that is lost', () => {
  const game = from('place', {
    round: 15,
    players: [{ handlers: [onEgg(0)], elements: ['blue'] }, { dragons: ['tyche', 'lusura'] }],
    ground: { 0: almostComplete('void-whelp') },
  });

  expect(
    judge({ game: underlings, view: game.view(0), seat: 0, sides }, PASS, thinking(40)),
  ).toMatchObject({
    better: place(0, 0, 'blue'),
    cost: 0,
    points: 3,
  });
});

it('counts a game that everybody loses in chances alone', () => {
  expect(verdict({ played: 'ruin', sound: 100 }, 'played', 40)).toMatchObject({
    cost: 1,
    points: 0,
  });
});

it.each([
  [0.2, 0.12],
  [0, 0],
  [0.6, 0.36],
  [0.9, 0.36],
])('where the chart gives %d, says that 36 of 60 chances cost %d', (charted, cost) => {
  const mistake = { better: PASS, chance: 0.6, cost: 0.36, points: 5 };
  expect(costWithin(charted, mistake)).toBeCloseTo(cost);
});
