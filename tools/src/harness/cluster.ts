import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import type { Database } from './database';
import { freePort } from './free-port';
import { scratchFolder } from './cleanup';
import { Missing } from './missing';
import { waitFor } from './timeouts';
import { Program } from './program';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** A PostgreSQL server of the harness's own, on loopback, with its default settings: fsync is on. */
export class Cluster implements Database {
  /** `binaries` is the folder of `initdb` and `postgres`. */
  static async create(binaries = findBinaries()): Promise<Cluster> {
    const cluster = new Cluster(binaries, await freePort());
    try {
      cluster.initialise();
      await cluster.start();
      await cluster.empty();
      return cluster;
    } catch (error) {
      await cluster.close();
      throw error;
    }
  }

  readonly owner = unprivilegedUser();
  private readonly folder = scratchFolder('postgres');
  private readonly password = randomUUID();
  private postmaster?: Program;

  private constructor(
    private readonly binaries: string,
    private readonly port: number,
  ) {}

  get environment() {
    return { DATABASE_URL: this.urlOf('site') };
  }

  /** The postmaster's process id. */
  get pid(): number {
    return Number(this.postmaster?.pid);
  }

  cpuSeconds(): number {
    return this.postmaster?.cpuSeconds() ?? 0;
  }

  async empty(): Promise<void> {
    await this.ask('postgres', 'DROP DATABASE IF EXISTS site WITH (FORCE)');
    await this.ask('postgres', 'CREATE DATABASE site');
  }

  /** Starts it if it is not running, and waits until it has recovered. */
  async start(): Promise<void> {
    await waitFor('PostgreSQL to answer', () => {
      if (!this.postmaster?.running) this.postmaster = this.launch();
      return this.ask('postgres', 'SELECT').catch(() => false);
    });
  }

  /** An immediate stop is a crash: the next start has to recover from the log. */
  async stop(mode: 'fast' | 'immediate'): Promise<void> {
    await this.postmaster?.end(mode === 'fast' ? 'SIGINT' : 'SIGQUIT');
  }

  query<Row>(sql: string): Promise<Row[]> {
    return this.ask('site', sql);
  }

  async close(): Promise<void> {
    await this.stop('immediate');
    this.folder.remove();
  }

  private initialise(): void {
    const [folder, owner] = [this.folder.path, this.owner];
    if (owner) chownSync(folder, owner.uid, owner.gid);
    writeFileSync(join(folder, 'password'), this.password, { mode: 0o644 });
    const access = ['--username=turnstone', '--auth=scram-sha-256', '--pwfile=password'];
    execFileSync(
      join(this.binaries, 'initdb'),
      ['--pgdata=data', '--encoding=UTF8', '--no-locale', '--no-sync', ...access],
      { cwd: folder, ...owner },
    );
  }

  private launch(): Program {
    const loopbackOnly = ['-h', '127.0.0.1', '-p', String(this.port), '-k', ''];
    return new Program(join(this.binaries, 'postgres'), ['-D', 'data', ...loopbackOnly], {
      cwd: this.folder.path,
      lastSignal: 'SIGQUIT',
      ...this.owner,
    });
  }

  private urlOf(database: string): string {
    return `postgres://turnstone:${this.password}@127.0.0.1:${this.port}/${database}`;
  }

  private async ask<Row>(database: string, query: string): Promise<Row[]> {
    const client = new pg.Client(this.urlOf(database)).on('error', () => undefined);
    await client.connect();
    return (await client.query(query).finally(() => client.end())).rows as Row[];
  }
}

/**
 * The folder of PostgreSQL's programs, or empty if they are on PATH. Debian keeps them off it, in a
 * folder for each version.
 */
function findBinaries(): string {
  const reported = spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' });
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const candidates = [
    '',
    ...(reported.status === 0 ? [reported.stdout.trim()] : []),
    ...versions
      .sort((one, other) => Number(other) - Number(one))
      .map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  ];
  const found = candidates.find((path) => spawnSync(join(path, 'initdb'), ['-V']).status === 0);
  if (found !== undefined) return found;
  throw new Missing(
    'PostgreSQL was not found. Install it (on Debian: apt install postgresql), or put the folder of its initdb on PATH.',
  );
}

/** PostgreSQL won't run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
