import { randomUUID } from 'node:crypto';
import { megabytesOf } from '../harness/proc';
import { Server } from '../harness/server';
import { signUp } from '../load/turnstone';
import { measureComeback, type Comeback } from './comeback';
import { seedGuests } from './guests';
import { Hall, type Stretch } from './hall';
import { measureLobby, type LobbyBytes } from './lobby';
import {
  describeHoldings,
  trendOf,
  watchMemory,
  type Look,
  type Sample,
  type Trend,
} from './memory';
import { readHoldings, type Holdings } from './metrics';
import type { Options } from './options';
import { measureStoredGame, type StoredGame } from './stored-game';

/** The full house is compared with this share of it. */
const FEW = 1 / 10;
const LONGEST_WARM_UP_SECONDS = 15;

export interface Soak extends Trend {
  play: Stretch;
  peakMegabytes: number;
}

export interface Capacity {
  /** A tenth of the tables, with as many moves a second as the full house. */
  sameRate: Stretch;
  /** A tenth of the tables, each at the pace of the full house. */
  samePace: Stretch;
  full: Stretch;
  holdings: Holdings;
  /** Before any soak. */
  peakMegabytes: number;
  lobby: LobbyBytes;
  soak?: Soak;
  comeback: Comeback;
  afterComeback: Stretch;
  /** What the server held when everybody left, and when the wait ended. */
  deserted?: { before: Holdings; after: Sample };
  stored?: StoredGame;
}

export async function measureCapacity(options: Options): Promise<Capacity> {
  const { database, pages, storedGames } = options;
  const token = randomUUID();
  const live = await Server.during(
    async (server) => {
      const hall = new Hall(server, await seedGuests(server, 2 * options.tables));
      const look = () => readHoldings(server.url, token);
      if (pages) await server.loadPages();
      // Like any real site, it has used its sign-in library since it started.
      await signUp(server.url);
      console.error(`An empty server: ${describeHoldings(await look())}`);
      return fill(server, hall, look, options).finally(() => hall.desert());
    },
    { database, part: pages ? 'whole-site' : 'api', settings: { METRICS_TOKEN: token } },
  );
  if (storedGames === 0) return live;
  const stored = await step('Storing games', () => measureStoredGame(database, storedGames));
  return { ...live, stored };
}

async function fill(server: Server, hall: Hall, look: Look, options: Options): Promise<Capacity> {
  const { tables, everyMs, seconds, soakMinutes, idleMinutes } = options;
  const few = Math.round(tables * FEW);
  const hurriedMs = (everyMs * few) / tables;
  const briefly = Math.min(seconds, LONGEST_WARM_UP_SECONDS);

  await hall.growTo(few);
  await step('Warming up', () => hall.play(hurriedMs, briefly));
  const samePace = await step('A tenth of the tables', () => hall.play(everyMs, seconds));
  const sameRate = await step('A tenth, ten times as fast', () => hall.play(hurriedMs, seconds));

  await hall.growTo(tables);
  const lobby = await step('The lobby', () => measureLobby(server));
  await step('Warming up', () => hall.play(everyMs, briefly));
  const full = await step('All tables', () => hall.play(everyMs, seconds));
  const holdings = await step('Memory', look);
  const peakMegabytes = peakOf(server);
  const soak =
    soakMinutes > 0 ? await step('Soaking', () => soakIn(server, hall, look, options)) : undefined;

  const clients = await hall.useRealClients();
  const comeback = await step('Restarting', () => measureComeback(server, clients));
  const afterComeback = await step('Playing on', () => hall.play(everyMs, briefly));
  const deserted =
    idleMinutes > 0 ? await step('Leaving', () => desert(hall, look, idleMinutes)) : undefined;

  const stretches = { sameRate, samePace, full, afterComeback };
  return { ...stretches, holdings, peakMegabytes, lobby, soak, comeback, deserted };
}

const peakOf = ({ program }: Server) => megabytesOf(program.pid, 'at most');

async function soakIn(server: Server, hall: Hall, look: Look, { everyMs, soakMinutes }: Options) {
  const [play, samples] = await Promise.all([
    hall.play(everyMs, soakMinutes * 60),
    watchMemory(look, soakMinutes),
  ]);
  return { play, peakMegabytes: peakOf(server), ...trendOf(samples) };
}

async function desert(hall: Hall, look: Look, minutes: number): Promise<Capacity['deserted']> {
  const before = await look();
  hall.desert();
  const after = (await watchMemory(look, minutes, ({ tables }) => tables === 0)).at(-1);
  return after && { before, after };
}

/** Says what it finds at once, so that a long run that is cut short still has its figures. */
async function step<Found>(title: string, work: () => Promise<Found>): Promise<Found> {
  console.error(`${title}…`);
  const found = await work();
  const rounded = (_: string, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(2)) : value;
  console.error(`  ${JSON.stringify(found, rounded)}`);
  return found;
}
