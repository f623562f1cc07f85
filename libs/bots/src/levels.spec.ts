import { catalog } from '@turnstone/catalog';
import { range, type Game } from '@turnstone/engine';
import { LEVELS } from '.';
import { Sample } from './sample';
import { choiceIn, playGame, thinking } from '../test/play';
import { OPEN, wager } from '../test/wager';

describe.each(catalog)('in $id', (game) => {
  const { decisions } = playGame(
    game,
    range(game.players.min).map((seat) => (seat % 2 ? 'easy' : 'normal')),
    1,
  );
  const sample = decisions.filter((_, index) => index % 20 === 0);

  it.each([...new Set([game.players.min, game.players.max])])(
    'hard and the others finish a game for %i',
    (players) => {
      const levels = range(players).map((seat) => LEVELS[seat === 0 ? 2 : seat % 2]);

      expect(playGame(game, levels, players).ranks).toContain(1);
    },
  );

  it('the general search plays as normal does when it has no time', () => {
    const general = { ...game, search: undefined };
    for (const { state } of sample) {
      expect(choiceIn(general, state, 'hard', thinking(0))).toEqual(
        choiceIn(game, state, 'normal', thinking(0)),
      );
    }
  });
});

const gameNamed = (id) => catalog.find((game) => game.id === id);

it.each([
  ['underlings', 6],
  ['up-and-down', 100],
])('normal beats easy in %s', (id, games) => {
  const results = range(games).map(
    (seed) => playGame(gameNamed(id), ['normal', 'easy'], seed).ranks,
  );
  const lossesOf = (seat) => results.filter((ranks) => ranks[seat] > 1).length;

  expect(lossesOf(1)).toBeGreaterThan(1.5 * lossesOf(0));
});

// Scores tell more than wins do, so a few games are enough. Up and Down would take hundreds.
it('hard outscores normal in underlings, from either seat, by more than luck explains', () => {
  const game = gameNamed('underlings');
  const lead = new Sample();
  for (const seed of range(6)) {
    for (const seat of [0, 1]) {
      const { end } = playGame(game, ['normal', 'normal'].with(seat, 'hard'), seed, 30);
      const { standings } = game.outcome(end);
      lead.add(standings ? standings[seat].score - standings[1 - seat].score : 0);
    }
  }

  expect(lead.mean).toBeGreaterThan(2 * lead.error);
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
