import { call, type Site } from '@turnstone/client';
import { at, range } from '@turnstone/engine';
import { upAndDown } from '@turnstone/up-and-down';
import { setImmediate } from 'node:timers/promises';
import { inParallel } from '../../load/in-parallel';
import type { LeanClient } from '../../load/lean-client';
import type { LiveTables } from '../../load/live-tables';
import { signUp } from '../../load/turnstone';
import { VETERAN, VETERANS_GAMES } from './club';
import { spectate } from './visits';

const SPECTATORS = 2000;
const ENTRANTS = 256;

/** One large piece of work for the site. */
export interface Job {
  what: string;
  targetSeconds?: number;
  run(): Promise<unknown>;
  tidy?(): void;
}

export function rush(url: string, tables: LiveTables): Job {
  let spectators: LeanClient[] = [];
  return {
    what: `${SPECTATORS.toLocaleString('en')} spectators arrive at one table at once`,
    targetSeconds: 4,
    async run() {
      const tableId = at(tables.ids, 0);
      const arriving = [];
      for (const count of range(SPECTATORS)) {
        arriving.push(spectate(url, tableId));
        // This process times the moves too, and must not hold them up itself.
        if (count % 10 === 0) await setImmediate();
      }
      spectators = await Promise.all(arriving);
    },
    tidy: () => spectators.forEach((spectator) => spectator.close()),
  };
}

export async function round(organiser: Site): Promise<Job> {
  const { id } = await call(organiser, 'POST /api/events', {
    body: { name: 'Open', game: upAndDown.id, format: 'swiss', tableSize: 2 },
  });
  await inParallel(ENTRANTS, async () => {
    await call(await signUp(organiser.url), 'POST /api/events/:event/join', {
      params: { event: id },
    });
  });
  return {
    what: `A round of ${ENTRANTS} players starts`,
    targetSeconds: 3,
    async run() {
      const { rounds } = await call(organiser, 'POST /api/events/:event/rounds', {
        params: { event: id },
      });
      if (rounds[0]?.tables.length !== ENTRANTS / 2) throw new Error('Tables are missing');
    },
  };
}

export function deletion(veteran: Site): Job {
  return {
    what: `An account with ${VETERANS_GAMES.toLocaleString('en')} games is deleted`,
    run: () => call(veteran, 'DELETE /api/me', { body: VETERAN }),
  };
}
