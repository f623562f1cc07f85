import { range, type Game } from '@turnstone/engine';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { BadFlag, gameNamed, wholeNumber } from '../flags';
import { contestantNamed, CONTESTANTS, isName, type Name } from './contestants';

export const USAGE = `Plays bots against each other. Each deal is played with every rotation of the seats.

npm run arena -- --game ID --bots A,B[,…] [flags]

  --bots       easy, normal, hard or random; in Up and Down also eager, which plays a
               random card whenever it can, and mcts, which is boardgame.io's MCTSBot
  --players N  one for each of --bots, unless given; the last bot fills any other seats
  --games N    100 unless given
  --think MS   the time for a decision, 20 unless given
  --seed N     of the first deal, 1 unless given; each later deal has the next
  --workers N  how many games run at once, one for each core unless given
  --json       print only JSON`;

export interface Options {
  game: Game;
  bots: Name[];
  /** For each seat before any rotation, an index of `bots`. */
  lineup: number[];
  games: number;
  /** In milliseconds. */
  think: number;
  seed: number;
  workers: number;
  json: boolean;
}

const MOST = { games: 1e6, think: 60_000, seed: 2 ** 31, workers: 256 };

export function readOptions(args: string[]): Options | 'help' {
  const { values } = parseArgs({
    args,
    options: {
      game: { type: 'string' },
      bots: { type: 'string', default: '' },
      players: { type: 'string' },
      games: { type: 'string', default: '100' },
      think: { type: 'string', default: '20' },
      seed: { type: 'string', default: '1' },
      workers: { type: 'string', default: `${Math.min(availableParallelism(), MOST.workers)}` },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return 'help';

  const game = gameNamed(values.game);
  const bots = values.bots.split(',').map((text) => botNamed(text, game));
  const { min, max } = game.players;
  if (bots.length > max) throw new BadFlag(`${game.id} has seats for at most ${max} --bots.`);
  const fewest = Math.max(min, bots.length);
  const players = wholeNumber('players', values.players ?? `${fewest}`, fewest, max);
  return {
    game,
    bots,
    lineup: range(players).map((seat) => Math.min(seat, bots.length - 1)),
    games: wholeNumber('games', values.games, 1, MOST.games),
    think: wholeNumber('think', values.think.replace(/ms\s*$/, ''), 1, MOST.think),
    seed: wholeNumber('seed', values.seed, 0, MOST.seed),
    workers: wholeNumber('workers', values.workers, 1, MOST.workers),
    json: values.json,
  };
}

function botNamed(text: string, game: Game): Name {
  const name = text.trim().toLowerCase();
  const plays = (other: Name) => (contestantNamed(other).only ?? game.id) === game.id;
  if (isName(name) && plays(name)) return name;
  const known = Object.keys(CONTESTANTS).filter(isName).filter(plays).join(', ');
  throw new BadFlag(`--bots must be a list of ${known}${name ? `, not "${text}"` : ''}.`);
}
