import { pick, type Random } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from '../harness/cluster';
import { waitFor } from '../harness/timeouts';
import type { Crowd } from './crowd';
import type { EmbeddedStorage } from './embedded-storage';
import type { Installation } from './installation';
import type { Storage } from './storage';

export interface Rig {
  site: Installation;
  storage: Storage;
  crowd: Crowd;
  random: Random;
}

/**
 * Injects a fault, and leaves the server running. Returns false if the fault may have missed the
 * moment that it was aimed at, in which case it is tried again.
 */
export type Fault = (rig: Rig) => Promise<boolean>;

const MIGRATION_MS = 400;
const ROUND_START_MS = 120;
const LONGEST_DRAIN_MS = 10_000;
const migrating = (format: number) => `Bringing the data to format ${format}`;

export const killInPlay: Fault = async (rig) => {
  await kill(rig);
  await rig.site.start();
  return true;
};

/** A kill between the request for an event's round and its answer. */
export const killInRoundStart: Fault = async (rig) => {
  const isAnswered = await rig.crowd.nextRound();
  await sleep(rig.random.below(ROUND_START_MS));
  await kill(rig);
  const landed = !isAnswered();
  await rig.site.start();
  return landed;
};

/** A second kill, while the server starts up and recovers from the first. */
export const killInRestart: Fault = async (rig) => {
  const { site, random } = rig;
  await kill(rig);
  const killed = site.launch();
  await sleep(300 + random.below(1500));
  await kill(rig);
  await site.start();
  return !killed.output.includes('Turnstone is ready');
};

/** A kill during an upgrade's migration, with games in progress. */
export const killInMigration: Fault = async (rig) => {
  await kill(rig);
  return killWhileMigrating(rig, rig.site.addMigration(MIGRATION_MS), MIGRATION_MS);
};

export const killInFirstMigration: Fault = async (rig) => {
  await rig.site.kill();
  await rig.storage.empty();
  return killWhileMigrating(rig, 1, 20);
};

/** A kill while the files of the first database are being written. */
export const killInCreation =
  (storage: EmbeddedStorage): Fault =>
  async (rig) => {
    const { site, random } = rig;
    await site.kill();
    await storage.empty();
    await site.launch().says('Creating the database');
    await waitFor('the first files', () => storage.hasDraft || storage.hasDatabase);
    await sleep(random.below(500));
    await kill(rig);
    const landed = !storage.hasDatabase;
    await site.start();
    return landed;
  };

export const fullDisk: Fault = async (rig) => {
  const { site, storage } = rig;
  await storage.fillDisk(site);
  await sitOutOutage(rig);
  await storage.freeDisk(site);
  return true;
};

export const restartPostgres =
  (cluster: Cluster): Fault =>
  async (rig) => {
    await cluster.stop(pick(['fast', 'immediate'] as const, rig.random));
    await sitOutOutage(rig);
    await cluster.start();
    return true;
  };

/** SIGTERM, with sockets open, moves under way, and a connection that is being kept alive. */
export const drain: Fault = async ({ site }) => {
  const { server } = site;
  await (await fetch(`${site.url}/api/health`)).text();
  const start = Date.now();
  await server.end('SIGTERM');
  const took = Date.now() - start;
  if (server.ending !== 0 || took > LONGEST_DRAIN_MS) {
    throw new Error(`After SIGTERM, the server ended with ${String(server.ending)} in ${took} ms`);
  }
  await site.start();
  return true;
};

/** Now and then, the next server has to wait for the lock to go stale, as it does in real life. */
async function kill({ site, storage, random }: Rig): Promise<void> {
  await site.kill();
  if (random.below(20) > 0) storage.hurryLock();
}

/** If the migration runs again at the next start, the kill came before its commit. */
async function killWhileMigrating(rig: Rig, format: number, withinMs: number) {
  const { site, random } = rig;
  await site.launch().says(migrating(format));
  await sleep(random.below(withinMs));
  await kill(rig);
  await site.start();
  return site.server.output.includes(migrating(format));
}

/** Moves must be refused with a reason, by a server that stays up, and none may be confirmed. */
async function sitOutOutage({ site, crowd, random }: Rig): Promise<void> {
  await crowd.refusals(20);
  const confirmed = crowd.ledger.moves.length;
  await sleep(random.below(3000));
  await crowd.refusals(5);
  if (!site.server.running) throw new Error('The server went down with its database');
  if (crowd.ledger.moves.length > confirmed) {
    throw new Error('A move was confirmed while the database was away');
  }
}
