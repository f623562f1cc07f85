import { range, type Game } from '@turnstone/engine';
import { upAndDown, type State } from '@turnstone/up-and-down';
import { readOptions, type Options } from './options';
import { describeFailure, describeSummary } from './report';
import { Run } from './run';

const usual: Options = {
  game: upAndDown,
  players: 2,
  games: 20,
  seed: 1,
  purposeful: 50,
  json: false,
};

function play(changes: Partial<Options> = {}) {
  const options = { ...usual, ...changes };
  const run = new Run(options);
  const failures = range(options.games).flatMap(() => run.playNext() ?? []);
  return { failures, summary: run.summary() };
}

it('gives the same digest for the same seed, and another for another', () => {
  expect(play().summary).toEqual(play().summary);
  expect(play({ seed: 2 }).summary.digest).not.toBe(play().summary.digest);
});

it.each([
  [0, undefined, 20],
  [25, 5, 15],
  [50, 10, 10],
  [100, 20, undefined],
])('makes %i percent of the games purposeful', (percent, purposeful, random) => {
  const { styles } = play({ purposeful: percent }).summary;
  expect([styles.purposeful?.games, styles.random?.games]).toEqual([purposeful, random]);
});

describe('with a fault in the rules', () => {
  const game: Game<State> = {
    ...upAndDown,
    audit: ({ piles }) => (piles[0].at(-1) === 'AS' ? 'the ace is on top' : undefined),
  };

  it('plays on, and counts the games that failed', () => {
    const { failures, summary } = play({ game });
    expect(summary).toMatchObject({ failures: failures.length, finished: 20 - failures.length });
    expect(describeSummary(usual, summary)).toContain(`${failures.length} failed`);
    expect(new Set(failures.map(({ style }) => style)).size).toBe(2);
  });

  it('prints a command that meets the same failure at the same decision', () => {
    for (const failure of play({ game }).failures) {
      const [, flags] = describeFailure(usual, failure).split('npm run simulate -- ');
      const again = readOptions(flags.split(' ')) as Options;
      expect(play({ ...again, game }).failures).toEqual([failure]);
    }
  });
});
