import { eachForItself, range, sidesOf } from '@turnstone/engine';
import type { Game, Options, Seat, Sides } from '@turnstone/engine';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { BadFlag, gameNamed, optionsFrom, wholeNumber } from '../flags';
import { commandOf, contestantNamed, CONTESTANTS, isName, isProgram } from './contestants';

export const USAGE = `Plays bots against each other. Each deal is played with every rotation of the sides.

npm run arena -- --game ID --bots A,B[,…] [flags]

  --bots       easy, normal, hard or random; in Up and Down also eager, which plays a
               random card whenever it can, and mcts, which is boardgame.io's MCTSBot;
               or exec:COMMAND, a program that reads a line { view, actions, ms } and
               writes a line with its action. Name a bot for each side, or for each seat
  --players N  the fewest that seat all of --bots, unless given; the last bot fills the rest
  --option NAME=VALUE
               sets one of the game's options; give it once for each
  --games N    100 unless given
  --think MS   the time for a decision, 20 unless given
  --cpu-time   count that in CPU time, so that a busy machine changes nothing, and report
               what each bot used. It plays one game at a time, and times no exec: bot
  --seed N     of the first deal, 1 unless given; each later deal has the next
  --workers N  how many games run at once, one for each core unless given
  --results FILE
               keep each game's result in this file, and play only those that it lacks
  --json       print only JSON`;

export interface Settings {
  game: Game;
  options: Options;
  sides: Sides;
  bots: string[];
  /** The groups of seats that bots rotate through: the sides, or else single seats. */
  places: Sides;
  /** For each seat before any rotation, an index of `bots`. */
  lineup: number[];
  games: number;
  /** In milliseconds. */
  think: number;
  cpuTime: boolean;
  seed: number;
  workers: number;
  results: string | undefined;
  json: boolean;
}

const MOST = { games: 1e6, think: 60_000, seed: 2 ** 31, workers: 256 };

export function readSettings(args: string[]): Settings | 'help' {
  const { values } = parseArgs({
    args,
    options: {
      game: { type: 'string' },
      bots: { type: 'string', default: '' },
      players: { type: 'string' },
      option: { type: 'string', multiple: true, default: [] },
      games: { type: 'string', default: '100' },
      think: { type: 'string', default: '20' },
      'cpu-time': { type: 'boolean', default: false },
      seed: { type: 'string', default: '1' },
      workers: { type: 'string' },
      results: { type: 'string' },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return 'help';

  const game = gameNamed(values.game);
  const bots = botsIn(values.bots, game);
  const options = optionsFrom(game, values.option);
  const { min, max } = game.players;
  if (bots.length > max) throw new BadFlag(`${game.id} has seats for at most ${max} --bots.`);
  const fewest = Math.max(min, bots.length);
  const players = wholeNumber('players', values.players ?? `${fewest}`, fewest, max);
  const sides = sidesOf(game, players, options);
  const cpuTime = values['cpu-time'];
  if (cpuTime && bots.some(isProgram)) throw new BadFlag('--cpu-time cannot time an exec: bot.');
  // Node 20 tells the CPU time only of the whole process, so no other game may run in it.
  const mostWorkers = cpuTime ? 1 : MOST.workers;
  const workers = values.workers ?? `${Math.min(availableParallelism(), mostWorkers)}`;
  return {
    game,
    options,
    sides,
    bots,
    ...seatBots(bots.length, sides),
    games: wholeNumber('games', values.games, 1, MOST.games),
    think: wholeNumber('think', values.think.replace(/ms\s*$/, ''), 1, MOST.think),
    cpuTime,
    seed: wholeNumber('seed', values.seed, 0, MOST.seed),
    workers: wholeNumber('workers', workers, 1, mostWorkers),
    results: values.results,
    json: values.json,
  };
}

/** A piece of a list, up to a comma that is not in quotes. */
const PIECE = /((?:\\.|"(?:\\.|[^"\\])*"|'[^']*'|[^,])*),/gs;

/** A comma ends a program's command only if another bot follows it. */
function botsIn(list: string, game: Game): string[] {
  const texts: string[] = [];
  for (const [, piece = ''] of `${list},`.matchAll(PIECE)) {
    const isBot = isProgram(piece) || isName(piece.trim().toLowerCase());
    const continues = !isBot && isProgram(texts.at(-1) ?? '');
    texts.push(continues ? [texts.pop(), piece].join(',') : piece);
  }
  return texts.map((text) => botNamed(text, game));
}

function botNamed(text: string, game: Game): string {
  if (isProgram(text) && commandOf(text)) return `exec:${commandOf(text)}`;
  const name = text.trim().toLowerCase();
  const known = Object.keys(CONTESTANTS)
    .filter(isName)
    .filter((other) => (contestantNamed(other).only ?? game.id) === game.id);
  if (isName(name) && known.includes(name)) return name;
  const wanted = `a list of ${known.join(', ')} or exec:COMMAND`;
  throw new BadFlag(`--bots must be ${wanted}${name ? `, not "${text}"` : ''}.`);
}

/** Gives each side a bot or, if there are more bots than sides, each seat. The last fills the rest. */
export function seatBots(bots: number, sides: Sides): Pick<Settings, 'places' | 'lineup'> {
  const players = sides.flat().length;
  const places = bots > sides.length ? eachForItself(players) : sides;
  const placeOf = (seat: Seat) => places.findIndex((place) => place.includes(seat));
  return { places, lineup: range(players).map((seat) => Math.min(placeOf(seat), bots - 1)) };
}
