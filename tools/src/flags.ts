import { catalog } from '@turnstone/catalog';
import { BadOption, readOptions, type Game, type Options } from '@turnstone/engine';

/** A mistake on the command line. Its message is all that the user needs to see. */
export class BadFlag extends Error {}

/** Runs a command, and ends with status 2 and its usage if its flags are wrong. */
export async function runCommand(usage: string, command: () => void | Promise<void>) {
  try {
    await command();
  } catch (error) {
    if (!isBadFlag(error)) throw error;
    console.error(`${error.message}\n\n${usage}`);
    process.exitCode = 2;
  }
}

function isBadFlag(error: unknown): error is Error {
  const fromParser = (error as NodeJS.ErrnoException).code?.startsWith('ERR_PARSE_ARGS') ?? false;
  return error instanceof BadFlag || fromParser;
}

export function wholeNumber(flag: string, text: string, min: number, max: number): number {
  const number = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  if (number >= min && number <= max) return number;
  const wanted = min === max ? `${min}` : `a whole number from ${min} to ${max}`;
  throw new BadFlag(`--${flag} must be ${wanted}, not "${text}".`);
}

/** The choice that a flag's value names. */
export function oneOf<Choice extends string>(
  flag: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const found = choices.find((choice) => choice === text.trim().toLowerCase());
  if (!found) throw new BadFlag(`--${flag} must be one of ${choices.join(', ')}, not "${text}".`);
  return found;
}

/** "Up and Down" finds `up-and-down`. */
export function gameNamed(text: string | undefined): Game {
  const id = text
    ?.trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  const game = catalog.find((candidate) => candidate.id === id);
  if (game) return game;
  const known = catalog.map((candidate) => candidate.id).join(' or ');
  throw new BadFlag(`--game must be ${known}${text === undefined ? '' : `, not "${text}"`}.`);
}

/** All of a game's options, from each `--option name=value`. */
export function optionsFrom(game: Game, texts: string[]): Options {
  const typed = new Map<string, string>();
  for (const text of texts) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(text.trim()) ?? [];
    if (name === undefined || value === undefined) {
      throw new BadFlag(`--option must be name=value, not "${text}".`);
    }
    if ((typed.get(name) ?? value) !== value) throw new BadFlag(`--option gives "${name}" twice.`);
    typed.set(name, value);
  }
  try {
    return readOptions(game, Object.fromEntries(typed));
  } catch (error) {
    throw error instanceof BadOption ? new BadFlag(`--option: ${error.message}.`) : error;
  }
}

/** As `--option` takes them, those that differ from their defaults. */
export function chosenOptions(game: Game, options: Options): string[] {
  return (game.options ?? [])
    .filter((option) => options[option.id] !== option.default)
    .map(({ id }) => `${id}=${String(options[id])}`);
}

/** Such as "underlings, 3 players, length=short". */
export function describeTable(game: Game, players: number, options: Options): string {
  const seats = `${players} ${players === 1 ? 'player' : 'players'}`;
  return [game.id, seats, ...chosenOptions(game, options)].join(', ');
}
