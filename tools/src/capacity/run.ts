import { randomUUID } from 'node:crypto';
import { megabytesOf } from '../harness/proc';
import { Server } from '../harness/server';
import { signUp } from '../load/turnstone';
import { measureRecovery, type Recovery } from './recovery';
import { seedGuests } from './guests';
import { Workload, type Stretch } from './workload';
import { visitLobby, type LobbyTraffic } from './lobby';
import {
  describeUsage,
  trendOf,
  watchMemory,
  type ReadUsage,
  type Sample,
  type Trend,
} from './memory';
import { fetchUsage, type Usage } from './metrics';
import type { Options } from './options';
import { measureStoredGame, type StoredGame } from './stored-game';

/** The full load is compared with this share of its tables. */
const FEW = 1 / 10;
const LONGEST_WARM_UP_SECONDS = 15;

export interface Soak extends Trend {
  play: Stretch;
  peakMegabytes: number;
}

export interface Capacity {
  /** A tenth of the tables, with as many moves a second as the full load. */
  sameRate: Stretch;
  /** A tenth of the tables, each at the same pace as under full load. */
  samePace: Stretch;
  full: Stretch;
  holdings: Usage;
  /** Of the node and its renderer, before any soak. */
  peakMegabytes: number;
  lobby: LobbyTraffic;
  soak?: Soak;
  comeback: Recovery;
  afterComeback: Stretch;
  /** The server's usage when everybody left, and when the wait ended. */
  deserted?: { before: Usage; after: Sample };
  stored?: StoredGame;
}

export async function measureCapacity(options: Options): Promise<Capacity> {
  const { database, pages, storedGames } = options;
  const token = randomUUID();
  const live = await Server.during(
    async (server) => {
      const workload = new Workload(server, await seedGuests(server, 2 * options.tables), pages);
      const readUsage = () => fetchUsage(server, token);
      if (pages) await server.loadPages();
      // Sign a guest up, so that the sign-in library is in use, as on a real site.
      await signUp(server.url);
      console.error(`An empty server: ${describeUsage(await readUsage())}`);
      return fill(server, workload, readUsage, options).finally(() => workload.desert());
    },
    { database, part: pages ? 'whole-site' : 'api', settings: { METRICS_TOKEN: token } },
  );
  if (storedGames === 0) return live;
  const stored = await step('Storing games', () => measureStoredGame(database, storedGames));
  return { ...live, stored };
}

async function fill(
  server: Server,
  workload: Workload,
  readUsage: ReadUsage,
  options: Options,
): Promise<Capacity> {
  const { tables, everyMs, seconds, soakMinutes, idleMinutes } = options;
  const few = Math.round(tables * FEW);
  const hurriedMs = (everyMs * few) / tables;
  const briefly = Math.min(seconds, LONGEST_WARM_UP_SECONDS);

  await workload.growTo(few);
  await step('Warming up', () => workload.play(hurriedMs, briefly));
  const samePace = await step('A tenth of the tables', () => workload.play(everyMs, seconds));
  const sameRate = await step('A tenth, ten times as fast', () =>
    workload.play(hurriedMs, seconds),
  );

  await workload.growTo(tables);
  const leaveLobby = await visitLobby({ url: server.url });
  await step('Warming up', () => workload.play(everyMs, briefly));
  const full = await step('All tables', () => workload.play(everyMs, seconds));
  const holdings = await step('Memory', readUsage);
  const peakMegabytes = peakOf(server);
  const soak =
    soakMinutes > 0
      ? await step('Soaking', () => soakIn(server, workload, readUsage, options))
      : undefined;
  const lobby = leaveLobby();

  const clients = await workload.useRealClients();
  const comeback = await step('Restarting', () => measureRecovery(server, clients));
  const afterComeback = await step('Playing on', () => workload.play(everyMs, briefly));
  const deserted =
    idleMinutes > 0
      ? await step('Leaving', () => desert(workload, readUsage, idleMinutes))
      : undefined;

  const stretches = { sameRate, samePace, full, afterComeback };
  return { ...stretches, holdings, peakMegabytes, lobby, soak, comeback, deserted };
}

const peakOf = ({ program }: Server) => megabytesOf(program.pid, 'at most');

async function soakIn(
  server: Server,
  workload: Workload,
  readUsage: ReadUsage,
  { everyMs, soakMinutes }: Options,
) {
  const [play, samples] = await Promise.all([
    workload.play(everyMs, soakMinutes * 60),
    watchMemory(readUsage, soakMinutes),
  ]);
  return { play, peakMegabytes: peakOf(server), ...trendOf(samples) };
}

async function desert(
  workload: Workload,
  readUsage: ReadUsage,
  minutes: number,
): Promise<Capacity['deserted']> {
  const before = await readUsage();
  workload.desert();
  const after = (await watchMemory(readUsage, minutes, ({ tables }) => tables === 0)).at(-1);
  return after && { before, after };
}

/** Prints each result at once, so that a long run that is cut short still has its figures. */
async function step<Found>(title: string, work: () => Promise<Found>): Promise<Found> {
  console.error(`${title}…`);
  const found = await work();
  const rounded = (_: string, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(2)) : value;
  console.error(`  ${JSON.stringify(found, rounded)}`);
  return found;
}
