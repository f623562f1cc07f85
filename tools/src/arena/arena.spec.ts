import { range } from '@turnstone/engine';
import { join } from 'node:path';
import { BadFlag } from '../flags';
import { scratchFolder } from '../harness/cleanup';
import { boutsOf, playBout } from './bout';
import { estimate, estimateMean } from './interval';
import { dot, LeastSquares } from './least-squares';
import { readSettings, seatBots, type Settings } from './settings';
import { describeSummary } from './report';
import { ResultsFile } from './results-file';
import { summarize } from './summary';

const read = (flags: string) => readSettings(flags.split(' ')) as Settings;

describe('the flags', () => {
  it.each([
    ['--bots hard,normal', [0, 1]],
    ['--bots Hard,normal --players 4', [0, 1, 1, 1]],
    ['--bots hard,easy,normal', [0, 1, 2]],
    ['--bots normal', [0, 0]],
    ['--game hearts --bots hard,normal', [0, 1, 1, 1]],
    ['--game spades --bots hard,normal', [0, 1, 0, 1]],
  ])('%s fill the seats', (flags, lineup) => {
    expect(read(`--game underlings ${flags}`).lineup).toEqual(lineup);
  });

  it.each([
    ['exec:python3 Bot.py, Hard', ['exec:python3 Bot.py', 'hard']],
    ['easy,exec:bot --weights 1,2,exec:other', ['easy', 'exec:bot --weights 1,2', 'exec:other']],
    ['exec:bot "a,hard",easy', ['exec:bot "a,hard"', 'easy']],
  ])('find the programs in %s', (list, bots) => {
    expect(readSettings(['--game', 'underlings', '--bots', list])).toMatchObject({ bots });
  });

  it.each([
    '--game underlings',
    '--game underlings --bots exec:,hard',
    '--game underlings --bots easy --option colour=red',
    '--game underlings --bots hard,clever',
    '--game underlings --bots hard,mcts',
    '--game underlings --bots easy,easy,easy --players 2',
    '--game up-and-down --bots easy,easy,easy',
    '--game up-and-down --bots easy --think 0',
    '--game up-and-down --bots hard --cpu-time --workers 2',
    '--game up-and-down --bots hard,exec:bot --cpu-time',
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

  it('ask a program for its seat’s decisions, and say which way the scores count', async () => {
    const settings = read('--game up-and-down --bots exec:first,normal --games 1');
    const asked = new Set();
    const result = await playBout(boutsOf(settings)[0], async (seat, { actions, ms }) => {
      asked.add(`seat ${seat}, ${ms} ms`);
      return actions[0];
    });

    expect([...asked]).toEqual(['seat 0, 20 ms']);
    expect(describeSummary(settings, summarize(settings, [result]))).toContain('lower is better');
  });

  it('are won by the better bot, from either seat', async () => {
    const settings = read('--game underlings --bots normal,random --games 2');
    const results = await Promise.all(boutsOf(settings).map((bout) => playBout(bout)));

    expect(summarize(settings, results)).toMatchObject({ games: 2, wins: [2, 0], draws: 0 });
  });
});

it('takes a match up again from its results, but not from those of another', async () => {
  const folder = scratchFolder('arena');
  const path = join(folder.path, 'results');
  const flags = '--game up-and-down --bots normal,easy --games 2';
  const [played, unplayed] = boutsOf(read(`${flags} --cpu-time`));
  const result = await playBout(played);
  new ResultsFile(path).add(result);

  const file = new ResultsFile(path);
  folder.remove();

  expect(file.find(played)).toEqual(result);
  expect(file.find(unplayed)).toBeUndefined();
  expect(file.find(boutsOf(read(flags))[0])).toBeUndefined();
});

it('reports the CPU time of each bot, in whichever seat', () => {
  const settings = read('--game up-and-down --bots hard,easy --games 2 --cpu-time');
  const results = boutsOf(settings).map((bout, game) => {
    const thoughts = bout.lineup.map((bot) => (bot === 0 ? [10, 20 + 20 * game] : [1]));
    return { bout, shares: [1, 0], scores: [0, 1], stages: 0, starter: 0, thoughts };
  });

  expect(describeSummary(settings, summarize(settings, results))).toMatch(
    /hard +20\.0 ms\n +easy +1\.0 ms/,
  );
});

it('counts a tie as half, and a game that everybody lost as nothing', () => {
  const settings = read('--game underlings --bots hard,normal --games 4');
  const shares = [
    [1, 0],
    [0, 1],
    [0.5, 0.5],
    [0, 0],
  ];
  const results = boutsOf(settings).map((bout, game) => ({
    bout,
    shares: shares[game],
    scores: game < 3 ? [10, 4] : [],
    stages: 2,
    starter: 1,
  }));

  const summary = summarize(settings, results);

  expect(summary).toMatchObject({ games: 4, wins: [2, 0], draws: 2, everybodyLost: 1 });
  expect(summary.scores.map(({ score }) => score)).toEqual([0.625, 0.125]);
  expect(describeSummary(settings, summary)).toMatch(/hard +62\.5% \(.*\), 2 won/);
  expect(summary.meanScores.map(({ mean }) => mean)).toEqual([8, 6]);
  expect(summary.perStage.map(({ mean }) => mean)).toEqual([4, 3]);
});

describe('with sides', () => {
  const PAIRS = [
    [0, 2],
    [1, 3],
  ];

  /** Four games, in which `sharesIn` gives each seat's share from the lineup. */
  function played(bots: string[], sides: number[][], sharesIn) {
    const usual = read('--game underlings --bots easy --games 4');
    const settings = { ...usual, bots, sides, ...seatBots(bots.length, sides) };
    const bouts = boutsOf(settings);
    const results = bouts.map((bout, game) => {
      const shares = sharesIn(bout.lineup, game);
      return { bout, shares, scores: shares, stages: 0, starter: 0 };
    });
    const summary = summarize(settings, results);
    const lineups = bouts.map(({ lineup }) => lineup.join(''));
    return { lineups, summary, report: describeSummary(settings, summary) };
  }

  it('partners have the same bot, change places with their rivals, and win a game once', () => {
    const firstWins = (lineup) => lineup.map((bot) => 1 - bot);
    const { lineups, summary, report } = played(['hard', 'easy'], PAIRS, firstWins);

    expect(lineups).toEqual(['0101', '1010', '0101', '1010']);
    expect(summary).toMatchObject({ wins: [4, 0], draws: 0, perStage: [null, null] });
    expect(report).toMatch(/hard × 2 +100\.0% \(.*\), 4 won/);
  });

  it('a bot may be named for each seat, and namesakes are counted together too', () => {
    const bots = ['hard', 'easy', 'easy', 'easy'];
    const withHard = (lineup) => lineup.map((bot) => 1 - (bot % 2));
    const { lineups, summary } = played(bots, PAIRS, withHard);

    expect(lineups).toEqual(['0123', '1230', '2301', '3012']);
    expect(summary.wins).toEqual([4, 0, 4, 0]);
    expect(summary.byName.easy.meanScore.mean).toBeCloseTo(1 / 3);
  });

  it('one side wins or loses, and never draws', () => {
    const losesOnce = (lineup, game) => lineup.map(() => Number(game > 0));
    const { summary, report } = played(['hard'], [[0, 1]], losesOnce);

    expect(summary).toMatchObject({ wins: [3], draws: 0, everybodyLost: 1 });
    expect(report).toMatch(/3 won\n +1 lost/);
  });
});

it('gives Student’s interval for a mean, and none for a single deal', () => {
  const deals = range(10).map((total) => ({ total, units: 1 }));

  expect(estimateMean(deals)).toEqual({
    mean: 4.5,
    low: expect.closeTo(2.33),
    high: expect.closeTo(6.67, 1),
  });
  expect(estimateMean([{ total: 6, units: 4 }])).toEqual({ mean: 1.5, low: null, high: null });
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
