import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { limitFileSize } from './file-size-limit';
import { freePort } from './free-port';
import { waitFor } from './patience';
import { Program } from './program';
import type { Storage } from './storage';

/** A PostgreSQL server of the harness's own, on loopback, with its default settings. */
export class Cluster implements Storage {
  /** `binaries` is the folder of `initdb` and `postgres`. */
  static async create(binaries = findBinaries()): Promise<Cluster> {
    const cluster = new Cluster(binaries, await freePort());
    try {
      cluster.initialise();
      await cluster.start();
      return cluster;
    } catch (error) {
      await cluster.close();
      throw error;
    }
  }

  private readonly owner = unprivilegedUser();
  private readonly folder = mkdtempSync(join(tmpdir(), 'turnstone-postgres-'));
  private readonly password = randomUUID();
  private postmaster?: Program;

  private constructor(
    private readonly binaries: string,
    private readonly port: number,
  ) {}

  get environment() {
    return { DATABASE_URL: this.urlOf('site') };
  }

  async empty(): Promise<void> {
    await this.ask('postgres', 'DROP DATABASE IF EXISTS site WITH (FORCE)');
    await this.ask('postgres', 'CREATE DATABASE site');
  }

  hurryLock(): void {
    // PostgreSQL frees a lock when its connection ends.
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

  async fillDisk(): Promise<void> {
    // The postmaster first, so that whatever it starts from now on inherits the limit.
    if (this.postmaster) limitFileSize(this.postmaster.pid, 0, this.owner);
    const processes = await this.read<{ pid: number }>(
      'SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()',
    ).catch(() => []);
    for (const { pid } of processes) limitFileSize(pid, 0, this.owner);
  }

  /** PostgreSQL shuts down when it can't write its log, so its operator has to start it again. */
  async freeDisk(): Promise<void> {
    await this.stop('immediate');
    await this.start();
  }

  read<Row>(query: string): Promise<Row[]> {
    return this.ask('site', query);
  }

  async close(): Promise<void> {
    await this.stop('immediate');
    rmSync(this.folder, { recursive: true, force: true });
  }

  private initialise(): void {
    const { folder, owner } = this;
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
      cwd: this.folder,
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

/** Empty if they are on PATH. Debian keeps them off it, where `pg_config` knows. */
function findBinaries(): string {
  const reported = spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' });
  const candidates = ['', ...(reported.status === 0 ? [reported.stdout.trim()] : [])];
  const found = candidates.find((path) => spawnSync(join(path, 'initdb'), ['-V']).status === 0);
  if (found !== undefined) return found;
  throw new Error('PostgreSQL was not found. Install it, or name its folder with --postgres-bin.');
}

/** PostgreSQL won't run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
