import { range, rankBy, type Game } from '@turnstone/engine';
import { upAndDown, type State } from '@turnstone/up-and-down';
import { gameNamed } from '../flags';
import { readSettings, type Settings } from './settings';
import { describeFailure, describeSummary } from './report';
import { Run } from './run';

const usual: Settings = {
  game: upAndDown,
  players: 2,
  options: {},
  games: 20,
  seed: 1,
  purposeful: 50,
  json: false,
};

function play(changes: Partial<Settings> = {}) {
  const settings = { ...usual, ...changes };
  const run = new Run(settings);
  const failures = range(settings.games).flatMap(() => run.playNext() ?? []);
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

it('plays with the options, and names them in the command for a failure', () => {
  const game = gameNamed('underlings');
  const short = { game, games: 1, options: { length: 'short', balanceBonus: true } };
  const failure = { seed: 1, style: 'random', decisions: 0, reason: '' };

  expect(play(short).summary.styles.purposeful.eventsPerGame['round-started']).toBe(10);
  expect(describeFailure({ ...usual, ...short }, failure)).toContain('2 --option length=short --');
});

it('counts partners’ first place as a win, and not as a draw', () => {
  const sides = [[0, 1]];
  const outcome = (state) => upAndDown.outcome(state) && rankBy('lowest', [3], sides);
  const { summary } = play({ game: { ...upAndDown, sides: () => sides, outcome }, purposeful: 0 });

  expect(summary.styles.random).toMatchObject({ wins: [20], draws: 0 });
  expect(describeSummary(usual, summary)).toContain('score 3 (lower is better), 20 won');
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
      const again = readSettings(flags.split(' ')) as Settings;
      expect(play({ ...again, game }).failures).toEqual([failure]);
    }
  });
});
