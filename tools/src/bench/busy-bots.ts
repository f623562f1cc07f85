import { call, Connection, LiveTable } from '@turnstone/client';
import { at, mostAppealing, range, seededRandom } from '@turnstone/engine';
import { underlings } from '@turnstone/underlings';
import { upAndDown } from '@turnstone/up-and-down';
import { DATABASES } from '../harness/database';
import { waitFor } from '../harness/timeouts';
import { Server } from '../harness/server';
import { LeanClient } from '../load/lean-client';
import { Match } from '../load/match';
import { keepPace } from '../load/pace';
import { signUp, TurnstoneTables } from '../load/turnstone';
import { percentile, sum } from '../statistics';
import type { Finding, Measurement } from './measurement';

const BOTS = 50;
const ROUNDS = 3;
/** People make 50 moves a second, in runs so short that no game ends during one. */
const PACE = { tables: 25, everyMs: 500, seconds: 6 };
const WARM_UP = { ...PACE, everyMs: 50, seconds: 2 };
/** Bots pause and think for as long as on a real site. */
const settings = { BOT_PAUSE_MS: '' };

/** Whether people's moves are as quick while hard bots think as on an idle site. */
export const busyBots: Measurement = {
  name: 'busy-bots',
  headings: [`${BOTS} hard bots`, 'Idle'],
  async take() {
    const findings = [];
    for (const database of DATABASES) {
      const { measured, yardstick } = await Server.during(measure, { database, settings });
      const [name, what] =
        database === 'postgres'
          ? ['busyBotsP99', 'PostgreSQL']
          : ['busyBotsEmbeddedP99', 'embedded'];
      const ratio = yardstick / measured;
      findings.push({
        name,
        what: `p99 of a person’s move, ${what}`,
        measured,
        yardstick,
        ratio,
        target: 0.5,
        unit: 'ms',
      });
    }
    return findings;
  },
};

async function measure({ url }: Server): Promise<Pick<Finding, 'measured' | 'yardstick'>> {
  const people = new TurnstoneTables(url, { game: upAndDown, players: 2 }, LeanClient.arrive);
  const stretch = async (pace: typeof PACE, meanwhile?: () => Promise<() => Promise<void>>) => {
    const matches = await Promise.all(range(pace.tables).map(() => Match.open(people.openTable)));
    try {
      const stop = await meanwhile?.();
      const latencies = await keepPace(pace, async (table) => {
        const match = at(matches, table);
        return match.isOver ? 'skipped' : match.move().then(() => 'moved');
      });
      await stop?.();
      return latencies;
    } finally {
      for (const match of matches) match.close();
    }
  };

  await stretch(WARM_UP, () => startBots(url));
  const [idle, busy]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    idle.push(...(await stretch(PACE)));
    busy.push(...(await stretch(PACE, () => startBots(url))));
  }
  return { measured: percentile(busy, 0.99), yardstick: percentile(idle, 0.99) };
}

/**
 * Tables of Underlings at which it is always a hard bot's turn: five sit at each, with a person who
 * answers at once. Returns a function that ends them, which fails unless the bots have really been
 * playing.
 */
async function startBots(url: string): Promise<() => Promise<void>> {
  const site = await signUp(url);
  const connection = new Connection(site);
  const random = seededRandom(1);
  const seats = ['me' as const, ...range(5).map(() => 'bot:hard' as const)];
  const tables: LiveTable[] = [];
  for (let table = 0; table < BOTS; table++) {
    const { id } = await call(site, 'POST /api/tables', { body: { game: underlings.id, seats } });
    const live = new LiveTable(connection, id);
    live.subscribe(() => {
      const { decisionId, view } = live.get().table ?? {};
      if (!decisionId || !view) return;
      const state = underlings.imagine(view as Parameters<typeof underlings.imagine>[0], random);
      live.move(mostAppealing(underlings, state, 0, random)).catch(() => undefined);
    });
    tables.push(live);
  }

  const steps = () => tables.map((live) => live.get().table?.seq ?? 0);
  await waitFor('the bots to begin', () => Math.min(...steps()) > 1);
  const before = sum(steps());
  return async () => {
    if (sum(steps()) < before + BOTS) throw new Error('The bots have hardly moved');
    await Promise.all(tables.map((live) => live.command('offer-end')));
    connection.close();
    for (const live of tables) live.close();
  };
}
