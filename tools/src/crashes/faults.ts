import { pick, type Random } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from '../harness/cluster';
import { waitFor } from '../harness/patience';
import type { Crowd } from './crowd';
import type { EmbeddedStorage } from './embedded-storage';
import type { Installation } from './installation';
import type { Storage } from './storage';

export interface Stage {
  site: Installation;
  storage: Storage;
  crowd: Crowd;
  random: Random;
}

/**
 * Does harm, and leaves the server running. False if it can't show that the harm came at the moment
 * that it was meant for, in which case it is tried again.
 */
export type Fault = (stage: Stage) => Promise<boolean>;

const MIGRATION_MS = 400;
const LONGEST_DRAIN_MS = 10_000;
const migrating = (format: number) => `Bringing the data to format ${format}`;

export const killInPlay: Fault = async (stage) => {
  await kill(stage);
  await stage.site.start();
  return true;
};

/** A second kill, while the server starts up and recovers from the first. */
export const killInRestart: Fault = async (stage) => {
  const { site, random } = stage;
  await kill(stage);
  const killed = site.launch();
  await sleep(300 + random.below(1500));
  await kill(stage);
  await site.start();
  return !killed.output.includes('Turnstone is ready');
};

/** An upgrade, with games in full swing. */
export const killInMigration: Fault = async (stage) => {
  await kill(stage);
  return killWhileMigrating(stage, stage.site.addMigration(MIGRATION_MS), MIGRATION_MS);
};

export const killInFirstMigration: Fault = async (stage) => {
  await stage.site.kill();
  await stage.storage.empty();
  return killWhileMigrating(stage, 1, 20);
};

/** While the files of the very first database are being written. */
export const killInCreation =
  (storage: EmbeddedStorage): Fault =>
  async (stage) => {
    const { site, random } = stage;
    await site.kill();
    await storage.empty();
    await site.launch().says('Creating the database');
    await waitFor('the first files', () => storage.hasDraft || storage.hasDatabase);
    await sleep(random.below(500));
    await kill(stage);
    const landed = !storage.hasDatabase;
    await site.start();
    return landed;
  };

export const fullDisk: Fault = async (stage) => {
  const { site, storage } = stage;
  await storage.fillDisk(site);
  await sitOutOutage(stage);
  await storage.freeDisk(site);
  return true;
};

export const restartPostgres =
  (cluster: Cluster): Fault =>
  async (stage) => {
    await cluster.stop(pick(['fast', 'immediate'] as const, stage.random));
    await sitOutOutage(stage);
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
async function kill({ site, storage, random }: Stage): Promise<void> {
  await site.kill();
  if (random.below(20) > 0) storage.hurryLock();
}

/** The kill came after the migration began and before it was committed if it then runs again. */
async function killWhileMigrating(stage: Stage, format: number, withinMs: number) {
  const { site, random } = stage;
  await site.launch().says(migrating(format));
  await sleep(random.below(withinMs));
  await kill(stage);
  await site.start();
  return site.server.output.includes(migrating(format));
}

/** Moves must be refused with a reason, by a server that stays up, and none may be confirmed. */
async function sitOutOutage({ site, crowd, random }: Stage): Promise<void> {
  await crowd.refusals(20);
  const confirmed = crowd.ledger.moves.length;
  await sleep(random.below(3000));
  await crowd.refusals(5);
  if (!site.server.running) throw new Error('The server went down with its database');
  if (crowd.ledger.moves.length > confirmed) {
    throw new Error('A move was confirmed while the database was away');
  }
}
