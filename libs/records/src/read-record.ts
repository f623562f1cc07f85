import { GameRecord, limits, RECORD_FORMAT, RECORD_VERSION } from '@turnstone/contracts';
import type { Game } from '@turnstone/engine';
import { z } from 'zod';
import { Reel } from './reel';

export const recordFaults = {
  'too-large': `the file is larger than ${limits.recordBytes / 1e6} MB`,
  'not-json': 'the file is not JSON, or is cut short',
  foreign: 'the file is not a game exported from Turnstone',
  newer: 'a newer Turnstone exported this game',
  'unknown-game': 'this site does not have that game',
  malformed: 'the file does not have the shape of an exported game',
  damaged: 'a position in the file is impossible',
};

/** Why a file can't be opened. `detail` says where. */
export class BadRecord extends Error {
  constructor(
    readonly fault: keyof typeof recordFaults,
    readonly detail = '',
  ) {
    super([recordFaults[fault], detail].filter(Boolean).join(': '));
  }
}

const Label = z.object({ format: z.literal(RECORD_FORMAT), version: z.number() });

/** Opens a file that a user brought, or throws `BadRecord`. Every position in it can be shown. */
export async function readRecord(file: Blob, games: readonly Game[]): Promise<Reel> {
  if (file.size > limits.recordBytes) throw new BadRecord('too-large');
  const reel = reelOf(recordIn(jsonIn(await file.text())), games);
  mustBeSound(reel);
  return reel;
}

export function reelOf(record: GameRecord, games: readonly Game[]): Reel {
  const game = games.find(({ id }) => id === record.game);
  if (!game) throw new BadRecord('unknown-game', record.game);
  if (record.steps.some(({ whole }) => whole && whole.stateVersion > game.stateVersion)) {
    throw new BadRecord('newer');
  }
  return new Reel(game, record);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadRecord('not-json');
  }
}

function recordIn(json: unknown): GameRecord {
  const { data: label } = Label.safeParse(json);
  if (!label) throw new BadRecord('foreign');
  if (label.version > RECORD_VERSION) throw new BadRecord('newer');
  const { data, error } = GameRecord.safeParse(json);
  if (error) throw new BadRecord('malformed', error.issues[0]?.path.join('.'));
  return data;
}

function mustBeSound(reel: Reel): void {
  const { game, record } = reel;
  const { length: seats } = record.seats;
  if (seats < game.players.min || seats > game.players.max)
    throw new BadRecord('malformed', 'seats');
  if (record.result.kind === 'ranked' && record.result.standings.length !== seats) {
    throw new BadRecord('malformed', 'result.standings');
  }

  let sound = 0;
  try {
    for (const state of reel.states()) {
      game.view(state, 'spectator');
      if (game.audit?.(state) || game.toAct(state).some((seat) => seat >= seats)) break;
      sound++;
    }
  } catch {
    // The rules were written for their own states, and throw anything at a foreign one.
  }
  if (sound < reel.last) throw new BadRecord('damaged', `steps.${sound}`);
}
