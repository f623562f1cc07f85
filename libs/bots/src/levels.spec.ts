import { catalog } from '@turnstone/catalog';
import { range, seededRandom, type Game } from '@turnstone/engine';
import { LEVELS } from '.';
import { choiceIn, playGame, thinking } from '../test/play';
import { OPEN, wager } from '../test/wager';

describe.each(catalog)('in $id', (game) => {
  const { decisions } = playGame(game, ['normal', 'easy'], 1);
  const sample = decisions.filter((_, index) => index % 20 === 0);

  it.each([game.players.min, game.players.max])(
    'hard and the others finish a game for %i',
    (players) => {
      const levels = range(players).map((seat) => LEVELS[seat === 0 ? 2 : seat % 2]);

      expect(playGame(game, levels, players).ranks).toContain(1);
    },
  );

  it.each(LEVELS)('%s would choose the same, however the hidden cards lay', (level) => {
    for (const { state, seat } of sample) {
      const redealt = game.imagine(game.view(state, seat), seededRandom(9));

      expect(choiceIn(game, redealt, level, thinking(24))).toEqual(
        choiceIn(game, state, level, thinking(24)),
      );
    }
    const [{ state, seat }] = sample;
    expect(game.imagine(game.view(state, seat), seededRandom(9))).not.toEqual(state);
  });

  it('hard plays as normal does when it has no time', () => {
    for (const { state } of sample) {
      expect(choiceIn(game, state, 'hard', thinking(0))).toEqual(
        choiceIn(game, state, 'normal', thinking(0)),
      );
    }
  });
});

it.each([
  ['normal', 'easy', 'underlings', 6],
  ['normal', 'easy', 'up-and-down', 100],
  ['hard', 'normal', 'underlings', 1],
] as const)('%s beats %s in %s', (stronger, weaker, id, games) => {
  const game = catalog.find((other) => other.id === id);
  const results = range(games).map((seed) => playGame(game, [stronger, weaker], seed, 30).ranks);
  const lossesOf = (seat) => results.filter((ranks) => ranks[seat] > 1).length;

  expect(lossesOf(1)).toBeGreaterThan(1.5 * lossesOf(0));
});

describe('in a game with only a rule of thumb', () => {
  const choices = (game: Game, level, playouts = 300) =>
    new Set(range(20).map((seed) => choiceIn(game, OPEN, level, thinking(playouts, seed)).type));
  const misleading = wager({ tempting: 30, poor: 10, sound: 80 });

  it('normal follows it, easy strays from it, and hard sees through it', () => {
    expect(choices(misleading, 'normal')).toEqual(new Set(['tempting']));
    expect(choices(misleading, 'easy')).toEqual(new Set(['tempting', 'poor', 'sound']));
    expect(choices(misleading, 'hard')).toEqual(new Set(['sound']));
  });

  it('hard doesn’t overrule it on a few lucky playouts', () => {
    expect(choices(wager({ sound: 60, poor: 40 }), 'hard', 6)).toEqual(new Set(['sound']));
  });

  it.each(LEVELS)('%s would rather lose than ruin the game for everybody', (level) => {
    expect(choices(wager({ tempting: 'ruin', hopeless: 0 }), level)).toEqual(new Set(['hopeless']));
  });

  it('hard plays nothing out when there is one action', () => {
    const game = wager({ only: 50 });
    const unplayable = {
      ...game,
      apply() {
        throw new Error('It was played');
      },
    };

    expect(choices(unplayable, 'hard')).toEqual(new Set(['only']));
  });
});
