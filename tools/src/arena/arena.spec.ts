import { range } from '@turnstone/engine';
import { BadFlag } from '../flags';
import { boutsOf, playBout } from './bout';
import { estimate } from './interval';
import { dot, LeastSquares } from './least-squares';
import { readOptions, type Options } from './options';
import { describeSummary } from './report';
import { summarize } from './summary';

const read = (flags: string) => readOptions(flags.split(' ')) as Options;

describe('the flags', () => {
  it.each([
    ['--bots hard,normal', [0, 1]],
    ['--bots Hard,normal --players 4', [0, 1, 1, 1]],
    ['--bots hard,easy,normal', [0, 1, 2]],
    ['--bots normal', [0, 0]],
  ])('%s fill the seats', (flags, lineup) => {
    expect(read(`--game underlings ${flags}`).lineup).toEqual(lineup);
  });

  it.each([
    '--game underlings',
    '--game underlings --bots hard,clever',
    '--game underlings --bots hard,mcts',
    '--game underlings --bots easy,easy,easy --players 2',
    '--game up-and-down --bots easy,easy,easy',
    '--game up-and-down --bots easy --think 0',
  ])('%s are refused', (flags) => expect(() => read(flags)).toThrow(BadFlag));
});

describe('the bouts', () => {
  const bouts = (flags: string) =>
    boutsOf(read(`--game underlings --players 3 --games 4 --seed 7 ${flags}`)).map(
      ({ seed, lineup }) => `${seed}: ${lineup.join('')}`,
    );

  it('give each bot each seat of a deal', () => {
    expect(bouts('--bots hard,normal')).toEqual(['7: 011', '7: 110', '7: 101', '8: 011']);
  });

  it('repeat no deal among like bots', () => {
    expect(bouts('--bots normal')).toEqual(['7: 000', '8: 000', '9: 000', '10: 000']);
  });

  it('are won by the better bot, from either seat', async () => {
    const options = read('--game underlings --bots normal,random --games 2');
    const results = await Promise.all(boutsOf(options).map(playBout));

    expect(summarize(options, results)).toMatchObject({ games: 2, wins: [2, 0], draws: 0 });
  });
});

it('counts a tie as half, and a game that everybody lost as nothing', () => {
  const options = read('--game underlings --bots hard,normal --games 4');
  const shares = [
    [1, 0],
    [0, 1],
    [0.5, 0.5],
    [0, 0],
  ];
  const results = boutsOf(options).map((bout, game) => ({
    bout,
    shares: shares[game],
    starter: 1,
  }));

  const summary = summarize(options, results);

  expect(summary).toMatchObject({ games: 4, wins: [2, 0], draws: 2, everybodyLost: 1 });
  expect(summary.scores.map(({ score }) => score)).toEqual([0.625, 0.125]);
  expect(describeSummary(options, summary)).toMatch(/hard +62\.5% \(.*\), 2 won/);
});

describe('an interval', () => {
  const won = range(100).map((deal) => Number(deal < 80));

  it('is Wilson’s for independent games', () => {
    expect(estimate(won.map((score) => [score]))).toEqual({
      score: 0.8,
      low: expect.closeTo(0.711, 3),
      high: expect.closeTo(0.867, 3),
    });
  });

  it('is no narrower for games that only repeat their deal', () => {
    expect(estimate(won.map((score) => [score, score])).low).toBeCloseTo(0.711, 3);
  });

  it('leaves room for doubt after a clean sweep', () => {
    expect(estimate(range(10).map(() => [1, 1])).low).toBeCloseTo(0.722, 3);
  });
});

it('finds the weights of a linear law', () => {
  const regression = new LeastSquares(2);
  for (const step of range(1000)) {
    const inputs = [step % 7, step % 11];
    regression.add(inputs, dot(inputs, [2, -3]));
  }

  expect(regression.weights()).toEqual([expect.closeTo(2), expect.closeTo(-3)]);
});
