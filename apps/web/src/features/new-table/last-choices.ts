import type { Clock, GameInfo, Options } from '@turnstone/contracts';
import { clockFrom } from './custom-clock';
import { fewestWithCompany, tableSizes } from './table-size';

// A form opens as it was last sent, for each game, on this device. What is stored may be from an
// older version of the game, or junk, so each value is checked by itself.

type Form = 'new table' | 'quick match';
type Stored = Record<string, unknown>;

/** What every way of starting a game asks for. */
export interface Setup {
  players: number;
  options: Options;
  clock: Clock;
}

const keyOf = (form: Form, gameId: string) => `${form} ${gameId}`;
const fieldsOf = (value: unknown): Stored => (typeof value === 'object' ? { ...value } : {});

export function loadChoices(form: Form, gameId: string): Stored {
  try {
    return fieldsOf(JSON.parse(localStorage.getItem(keyOf(form, gameId)) ?? '{}'));
  } catch {
    return {};
  }
}

export function saveChoices(form: Form, gameId: string, choices: object): void {
  try {
    localStorage.setItem(keyOf(form, gameId), JSON.stringify(choices));
  } catch {
    // Storage is full or forbidden.
  }
}

export function oneOf<Value>(allowed: readonly Value[], stored: unknown, usual: Value): Value {
  return allowed.find((value) => value === stored) ?? usual;
}

export function setupFrom(game: GameInfo, stored: Stored, usualClock?: Clock): Setup {
  const options = fieldsOf(stored.options);
  return {
    players: oneOf(tableSizes(game), stored.players, fewestWithCompany(game)),
    options: Object.fromEntries(
      game.options.map(({ id, values, default: usual }) => [id, oneOf(values, options[id], usual)]),
    ),
    clock: clockFrom(fieldsOf(stored.clock)) ?? usualClock ?? { kind: 'none' },
  };
}
