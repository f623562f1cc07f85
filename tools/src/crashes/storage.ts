import type { Installation } from './installation';

/** One of the two databases, as the harness handles it from outside the server. */
export interface Storage {
  /** The settings that point a server at it. */
  readonly environment: Record<string, string>;
  /** Deletes all its data. */
  empty(): Promise<void>;
  /** Removes a killed server's lock, so that the next need not wait for it to go stale. */
  hurryLock(): void;
  fillDisk(site: Installation): Promise<void>;
  freeDisk(site: Installation): Promise<void>;
  /** Reads the stored data, with none of the server's code. The server must be stopped. */
  read<Row>(query: string): Promise<Row[]>;
  close(): Promise<void>;
}
