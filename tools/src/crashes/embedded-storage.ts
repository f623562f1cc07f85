import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { queryEmbedded } from '../harness/database';
import { limitFileSize } from './file-size-limit';
import type { Installation } from './installation';
import type { Storage } from './storage';

export class EmbeddedStorage implements Storage {
  private dataDir = '';

  constructor(private readonly folder: string) {}

  get environment() {
    return { DATA_DIR: this.dataDir };
  }

  get hasDatabase(): boolean {
    return existsSync(join(this.dataDir, 'database'));
  }

  /** Whether the files of a first database are being written. */
  get hasDraft(): boolean {
    return readdirSync(this.dataDir).some(
      (name) => name.startsWith('database.') && existsSync(join(this.dataDir, name, 'base')),
    );
  }

  async empty(): Promise<void> {
    await this.close();
    this.dataDir = await mkdtemp(join(this.folder, 'data-'));
  }

  hurryLock(): void {
    const lock = join(this.dataDir, 'lock');
    if (existsSync(lock)) utimesSync(lock, 0, 0);
  }

  fillDisk({ server }: Installation): Promise<void> {
    limitFileSize(server.pid, 0);
    return Promise.resolve();
  }

  freeDisk({ server }: Installation): Promise<void> {
    limitFileSize(server.pid, 'unlimited');
    return Promise.resolve();
  }

  read<Row>(query: string): Promise<Row[]> {
    return queryEmbedded(this.dataDir, query);
  }

  async close(): Promise<void> {
    if (this.dataDir) await rm(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}
