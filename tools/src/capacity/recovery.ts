import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '../harness/timeouts';
import type { Server } from '../harness/server';
import type { RealClient } from '../load/real-client';

const LONGEST_WAIT_SECONDS = 300;
const GLANCE_MS = 100;

/** Times are in seconds since the server was told to stop, and null for what never happened. */
export interface Recovery {
  clients: number;
  back: number;
  ready: number;
  half: number | null;
  all: number | null;
  generatorBusy: number;
}

/** Restarts the server, and times how long the clients take to reconnect to their tables. */
export async function measureRecovery(server: Server, clients: RealClient[]): Promise<Recovery> {
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  const elapsed = () => (performance.now() - start) / 1000;
  const countBack = () => clients.filter(({ hasTable }) => hasTable).length;

  await server.stop();
  await waitFor('the clients to notice the stop', () => countBack() === 0);
  await server.restart();
  const ready = elapsed();

  let [back, half]: [number, number | null] = [0, null];
  // A client that disconnects again stops counting, so all must be connected at once.
  while (back < clients.length && elapsed() < LONGEST_WAIT_SECONDS) {
    await sleep(GLANCE_MS);
    back = countBack();
    if (back >= clients.length / 2) half ??= elapsed();
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    clients: clients.length,
    back,
    ready,
    half,
    all: back === clients.length ? elapsed() : null,
    generatorBusy: (user + system) / 1e6 / elapsed(),
  };
}
