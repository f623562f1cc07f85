import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../harness/database';
import { watchHost } from '../harness/proc';
import type { Program } from '../harness/program';

const GLANCE_MS = 50;
const MOST_GLANCES = 20;
/** The share of a core below which a server counts as idle. */
const QUIET = 0.2;

/** The processes that serve a move. */
export interface Metered {
  program: Program;
  database?: Database;
}

/** A stretch of play. */
export interface Reading {
  /** Milliseconds, one for each move. */
  latencies: number[];
  seconds: number;
  /** Seconds of CPU. The generator is this process. */
  cpu: Record<'server' | 'database' | 'generator', number>;
  /** CPU steal time, as a share of the machine. */
  stolen: number;
}

/** The server's CPU during `afterwards` is counted, but the time that it takes is not. */
export async function meter(
  metered: Metered,
  play: () => Promise<number[]>,
  afterwards?: () => Promise<void>,
): Promise<Reading> {
  const before = cpuOf(metered);
  const hostTook = watchHost();
  const [start, ownBefore] = [performance.now(), process.cpuUsage()];
  const latencies = await play();
  const [end, { user, system }] = [performance.now(), process.cpuUsage(ownBefore)];
  const seconds = (end - start) / 1000;
  const stolen = hostTook();
  if (latencies.length === 0) throw new Error('No move was played');
  await afterwards?.();
  const after = cpuOf(metered);
  return {
    latencies,
    seconds,
    stolen,
    cpu: {
      server: after.server - before.server,
      database: after.database - before.database,
      generator: (user + system) / 1e6,
    },
  };
}

/** Waits for the work that a server does after it has answered, or for a second at most. */
export async function untilQuiet(metered: Metered): Promise<void> {
  const total = ({ server, database } = cpuOf(metered)) => server + database;
  for (let glance = 0, last = total(); glance < MOST_GLANCES; glance++) {
    await sleep(GLANCE_MS);
    const now = total();
    if (now - last < (QUIET * GLANCE_MS) / 1000) return;
    last = now;
  }
}

/** In microseconds, of the server and its database together. */
export function cpuPerMove({ cpu, latencies }: Reading): number {
  return ((cpu.server + cpu.database) * 1e6) / latencies.length;
}

export function movesPerSecond({ latencies, seconds }: Reading): number {
  return latencies.length / seconds;
}

function cpuOf({ program, database }: Metered) {
  return { server: program.cpuSeconds(), database: database?.cpuSeconds() ?? 0 };
}
