import type { Game, Options } from '@turnstone/engine';
import { parseArgs } from 'node:util';
import { BadFlag, gameNamed, optionsFrom, wholeNumber } from '../flags';

export const USAGE = `Plays games with no server, and checks every step.

npm run simulate -- --game ID [flags]

  --players N     the fewest that the game allows, unless given
  --option NAME=VALUE
                  sets one of the game's options; give it once for each
  --games N       200 unless given
  --seed N        of the first game, 1 unless given; each later game has the next
  --purposeful N  the percentage of games in which every seat follows the game's
                  rule of thumb, 0 unless given; in the others, moves are random
  --visits        count instead how often players must come to the table, with and
                  without standing orders; every seat follows the rule of thumb
  --json          print only JSON`;

export interface Settings {
  game: Game;
  players: number;
  options: Options;
  games: number;
  seed: number;
  /** In percent. */
  purposeful: number;
  visits: boolean;
  json: boolean;
}

const MOST_GAMES = 1e9;

export function readSettings(args: string[]): Settings | 'help' {
  const { values } = parseArgs({
    args,
    options: {
      game: { type: 'string' },
      players: { type: 'string' },
      option: { type: 'string', multiple: true, default: [] },
      games: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
      purposeful: { type: 'string', default: '0' },
      visits: { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return 'help';

  const game = gameNamed(values.game);
  if (values.visits && !game.orders?.advise) {
    throw new BadFlag(
      `--visits needs a game that advises standing orders, which ${game.id} does not.`,
    );
  }
  const { min, max } = game.players;
  return {
    game,
    players: wholeNumber('players', values.players ?? `${min}`, min, max),
    options: optionsFrom(game, values.option),
    games: wholeNumber('games', values.games, 1, MOST_GAMES),
    seed: wholeNumber('seed', values.seed, 0, Number.MAX_SAFE_INTEGER - MOST_GAMES),
    purposeful: wholeNumber('purposeful', values.purposeful.replace(/%\s*$/, ''), 0, 100),
    visits: values.visits,
    json: values.json,
  };
}
