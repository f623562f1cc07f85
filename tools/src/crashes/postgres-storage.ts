import type { Cluster } from '../harness/cluster';
import { limitFileSize } from './file-size-limit';
import type { Storage } from './storage';

export class PostgresStorage implements Storage {
  constructor(readonly cluster: Cluster) {}

  get environment() {
    return this.cluster.environment;
  }

  empty(): Promise<void> {
    return this.cluster.empty();
  }

  hurryLock(): void {
    // PostgreSQL frees a lock when its connection ends.
  }

  async fillDisk(): Promise<void> {
    const { pid: postmaster, owner } = this.cluster;
    // The postmaster first, so that whatever it starts from now on inherits the limit.
    limitFileSize(postmaster, 0, owner);
    const processes = await this.read<{ pid: number }>(
      'SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()',
    ).catch(() => []);
    for (const { pid } of processes) limitFileSize(pid, 0, owner);
  }

  /** PostgreSQL shuts down when it can't write its log, so its operator has to start it again. */
  async freeDisk(): Promise<void> {
    await this.cluster.stop('immediate');
    await this.cluster.start();
  }

  read<Row>(query: string): Promise<Row[]> {
    return this.cluster.query(query);
  }

  close(): Promise<void> {
    return this.cluster.close();
  }
}
