import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import lockfile from 'proper-lockfile';
import { Database } from '../src/platform/database/database';
import { readSettings } from '../src/platform/settings/settings';
import { ManualClock } from './manual-clock';

/** An empty place for one site's data. */
export interface Storage {
  /** The settings that point a server at it. */
  environment: { DATA_DIR: string; DATABASE_URL?: string };
  /** Keeps a running site from its database. Gives a function that ends that. */
  cutOff(): Promise<() => Promise<void>>;
  remove(): Promise<void>;
}

/** On the PostgreSQL at `TEST_DATABASE_URL` if that is set, and otherwise embedded. */
export function newStorage(): Promise<Storage> {
  const url = process.env.TEST_DATABASE_URL;
  return url ? postgresStorage(url) : embeddedStorage();
}

export async function embeddedStorage(): Promise<Storage> {
  const storage = await emptyDirectory();
  await cp(await template(), join(storage.environment.DATA_DIR, 'database'), { recursive: true });
  return storage;
}

export async function postgresStorage(serverUrl: string): Promise<Storage> {
  const name = `turnstone_${randomUUID().replaceAll('-', '')}`;
  await runOn(serverUrl, `CREATE DATABASE ${name}`);
  // A host's PostgreSQL is seldom in UTC.
  await runOn(serverUrl, `ALTER DATABASE ${name} SET timezone = 'Asia/Tokyo'`);
  const url = new URL(serverUrl);
  url.pathname = name;
  const directory = await emptyDirectory();
  return {
    environment: { ...directory.environment, DATABASE_URL: url.href },
    async cutOff() {
      await runOn(serverUrl, `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
      await runOn(
        serverUrl,
        `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`,
      );
      return () => runOn(serverUrl, `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    },
    async remove() {
      await runOn(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`);
      await directory.remove();
    },
  };
}

async function emptyDirectory(): Promise<Storage> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'turnstone-'));
  return {
    environment: { DATA_DIR },
    // The embedded database refuses every query while its directory is another's.
    async cutOff() {
      const file = join(DATA_DIR, 'owner');
      const owner = await readFile(file);
      await writeFile(file, 'someone else');
      return () => writeFile(file, owner);
    },
    remove: () => rm(DATA_DIR, { recursive: true }),
  };
}

async function runOn(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Creating a PGlite takes seconds, so each site gets a copy of one that is made once. */
async function template(): Promise<string> {
  const migrations = (await readdir('prisma/migrations')).map((file) =>
    join('prisma/migrations', file),
  );
  const inputs = createHash('sha256');
  for (const file of [...migrations, 'node_modules/@electric-sql/pglite/package.json']) {
    inputs.update(await readFile(file));
  }
  const cache = 'node_modules/.cache/turnstone';
  const finished = join(cache, inputs.digest('hex').slice(0, 16));
  if (existsSync(finished)) return finished;

  await mkdir(cache, { recursive: true });
  // Workers start together, and the others wait for the first.
  const release = await lockfile.lock(cache, {
    stale: 60_000,
    retries: { retries: 600, maxTimeout: 200, minTimeout: 200 },
  });
  try {
    if (existsSync(finished)) return finished;
    const DATA_DIR = await mkdtemp(join(cache, 'draft-'));
    await (await Database.open(readSettings({ DATA_DIR }), new ManualClock())).close();
    await rename(join(DATA_DIR, 'database'), finished);
    await rm(DATA_DIR, { recursive: true });
    return finished;
  } finally {
    await release();
  }
}
