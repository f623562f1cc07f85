import { call, Connection, LiveTable } from '@turnstone/client';
import { at, mostAppealing, range, seededRandom } from '@turnstone/engine';
import { underlings } from '@turnstone/underlings';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '../harness/server';
import { waitFor } from '../harness/timeouts';
import { untilQuiet } from '../load/meter';
import { ARCHIVED_WITHIN_MS, signUp } from '../load/turnstone';
import { sum } from '../statistics';
import type { Finding, Measurement } from './measurement';
import { openLiveTables, p99sUnder, type Load, type P99s } from './under-load';

const BOTS = 50;
/** That is 6,000 moves on each side, of which 60 lie beyond the p99. */
const SCHEDULE = { rounds: 10, seconds: 5, everyMs: 1000 };
/** Bots pause and think for as long as on a real site. */
const settings = { BOT_PAUSE_MS: '' };

const SITES = [
  { name: 'busyBotsP99', what: 'On PostgreSQL', database: 'postgres' },
  { name: 'busyBotsEmbeddedP99', what: 'On the embedded database', database: 'embedded' },
] as const;

/** Whether people's moves are as quick while hard bots think as on a quiet site. */
export const busyBots: Measurement = {
  name: 'busy-bots',
  headings: [`Beside ${BOTS} hard bots`, 'Quiet'],
  async take() {
    const findings: Finding[] = [];
    for (const { name, what, database } of SITES) {
      const p99s = await Server.during(measure, { database, settings });
      findings.push({ name, what, ...p99s, target: 0.5, unit: 'ms' });
    }
    return findings;
  },
};

async function measure(server: Server): Promise<P99s> {
  const people = await openLiveTables(server.url);
  try {
    return at(await p99sUnder([hardBots(server)], people, SCHEDULE), 0);
  } finally {
    people.close();
  }
}

/** Tables of Underlings at which it is always a hard bot's turn. */
function hardBots(server: Server): Load {
  return async () => {
    const site = await signUp(server.url);
    const connection = new Connection(site);
    const seats = ['me' as const, ...range(5).map(() => 'bot:hard' as const)];
    const body = { game: underlings.id, seats };
    const tables: LiveTable[] = [];
    while (tables.length < BOTS) {
      const { id } = await call(site, 'POST /api/tables', { body });
      tables.push(answeringAtOnce(new LiveTable(connection, id)));
    }

    const steps = () => tables.map((live) => live.get().table?.seq ?? 0);
    await waitFor('the bots to begin', () => Math.min(...steps()) > 1);
    const before = sum(steps());
    return {
      async tidy() {
        if (sum(steps()) < before + BOTS) throw new Error('The bots have hardly moved');
        await Promise.all(tables.map((live) => live.command('offer-end')));
        connection.close();
        for (const live of tables) live.close();
        // Archiving these games would otherwise slow the next quiet stretch, and flatter the ratio.
        await sleep(ARCHIVED_WITHIN_MS);
        await untilQuiet(server);
      },
    };
  };
}

function answeringAtOnce(live: LiveTable): LiveTable {
  const random = seededRandom(1);
  live.subscribe(() => {
    const { decisionId, view } = live.get().table ?? {};
    if (!decisionId || !view) return;
    const state = underlings.imagine(view as Parameters<typeof underlings.imagine>[0], random);
    live.move(mostAppealing(underlings, state, 0, random)).catch(() => undefined);
  });
  return live;
}
