import { at, pick, seededRandom } from '@turnstone/engine';
import { upAndDown } from '@turnstone/up-and-down';
import { setImmediate } from 'node:timers/promises';
import type { Server } from '../harness/server';
import { inParallel } from '../load/in-parallel';
import { LeanClient } from '../load/lean-client';
import { Match } from '../load/match';
import { cpuPerMove, meter, movesPerSecond } from '../load/meter';
import { keepPace, type TurnOutcome } from '../load/pace';
import { RealClient } from '../load/real-client';
import { percentile } from '../statistics';
import { TurnstoneTables } from '../load/turnstone';
import { startProgress } from '../progress';
import type { Guests } from './guests';
import { inPeriods } from './memory';
import { keepLoadingPages, type PageLoads, type Reader } from './page-loads';
import { rendererOf } from './renderer';

/** Every table has a running clock, long enough that nobody runs out of time. */
export const CLOCK = { kind: 'live', bankSeconds: 10_800, incrementSeconds: 10 } as const;

/** The usual length of a game of random moves. */
const USUAL_STEPS = 97;

type Guest = LeanClient | RealClient;

/** A stretch of play at one pace. */
export interface Stretch {
  tables: number;
  everyMs: number;
  movesPerSecond: number;
  medianMs: number;
  p99Ms: number;
  p99MsByPeriod: number[];
  /** Microseconds of CPU, including the database's but not the renderer's. */
  cpuPerMove: number;
  /** Shares of a core. */
  serverBusy: number;
  rendererBusy: number;
  generatorBusy: number;
  /** CPU steal time, as a share of the machine. */
  stolen: number;
  gamesPerSecond: number;
  /** Moves and new tables that were refused. */
  failures: number;
  pages?: PageLoads;
}

/** Tables of Up and Down, where each finished game is replaced by a new one. */
export class Workload {
  private readonly tables: TurnstoneTables<Guest>;
  private readonly matches: Match<Guest>[] = [];
  /** Turns until each table's first game is resigned, so that the games don't all end together. */
  private readonly turnsLeft: number[] = [];
  private readonly random = seededRandom(1);

  constructor(
    private readonly server: Server,
    private readonly guests: Guests,
    private readonly loadsPages: boolean,
  ) {
    const plan = { game: upAndDown, players: 2, clock: CLOCK };
    this.tables = new TurnstoneTables<Guest>(server.url, plan, LeanClient.openPage, guests.sites);
  }

  async growTo(tables: number): Promise<void> {
    const wanted = tables - this.matches.length;
    // Sockets come last, so that their pings and heartbeats don't slow the rest down.
    await withProgress(wanted, 'tables started', () => this.tables.prepare());
    await withProgress(wanted, 'tables connected', async () => {
      const match = await Match.open(this.tables.openTable);
      this.turnsLeft.push(this.matches.push(match) % USUAL_STEPS);
    });
  }

  async play(everyMs: number, seconds: number): Promise<Stretch> {
    const tables = this.matches.length;
    const counts = { gamesReplaced: 0, failures: 0 };
    const takeTurn = async (table: number): Promise<TurnOutcome> => {
      const match = at(this.matches, table);
      try {
        if (!match.isOver) {
          if (this.playsOn(table)) return await match.move().then(() => 'moved');
          await at(match.clients, 0).resign();
        }
        match.close();
        this.matches[table] = await Match.open(this.tables.openTable);
        this.turnsLeft[table] = Infinity;
        counts.gamesReplaced++;
      } catch (error) {
        // One refusal is a figure to report, and no reason to throw a long run away.
        if (counts.failures++ === 0) console.error(`A request failed: ${String(error)}`);
      }
      return 'skipped';
    };

    const pace = { tables, everyMs, seconds };
    const rendererBefore = rendererOf(this.server).cpuSeconds;
    const [reading, pages] = await Promise.all([
      meter(this.server, () => keepPace(pace, takeTurn)),
      this.loadsPages
        ? keepLoadingPages(() => this.anyReader(), (1000 * tables) / everyMs, seconds)
        : undefined,
    ]);
    const rendererSeconds = rendererOf(this.server).cpuSeconds - rendererBefore;
    reading.cpu.server -= rendererSeconds;
    return {
      tables,
      everyMs,
      movesPerSecond: movesPerSecond(reading),
      medianMs: percentile(reading.latencies, 0.5),
      p99Ms: percentile(reading.latencies, 0.99),
      p99MsByPeriod: inPeriods(reading.latencies).map((some) => percentile(some, 0.99)),
      cpuPerMove: cpuPerMove(reading),
      serverBusy: reading.cpu.server / reading.seconds,
      rendererBusy: rendererSeconds / reading.seconds,
      generatorBusy: reading.cpu.generator / reading.seconds,
      stolen: reading.stolen,
      gamesPerSecond: counts.gamesReplaced / reading.seconds,
      failures: counts.failures,
      pages,
    };
  }

  /** Switches every guest to the web app's own client, so that they reconnect as pages do. */
  async useRealClients(): Promise<RealClient[]> {
    await withProgress(this.matches.length, 'tables reopened', async (table) => {
      this.matches[table] = await at(this.matches, table).reopened(({ visit }) =>
        RealClient.arrive(visit),
      );
    });
    return this.matches
      .flatMap(({ clients }) => clients)
      .filter((client) => client instanceof RealClient);
  }

  /** Everybody leaves, with their games unfinished. */
  desert(): void {
    for (const match of this.matches.splice(0)) match.close();
  }

  /** A player at any of the tables. */
  private async anyReader(): Promise<Reader> {
    const [player] = pick(this.matches, this.random).clients;
    // That game is just being replaced.
    if (!player) return setImmediate().then(() => this.anyReader());
    const { site, tableId } = player.visit;
    return { url: site.url, tableId, cookie: await this.guests.cookieOf(site) };
  }

  private playsOn(table: number): boolean {
    const left = at(this.turnsLeft, table);
    this.turnsLeft[table] = left - 1;
    return left > 0;
  }
}

function withProgress(times: number, unit: string, work: (index: number) => Promise<void>) {
  const progress = startProgress(times, unit);
  return inParallel(times, async (index) => {
    await work(index);
    progress.increment();
  }).finally(() => progress.stop());
}
