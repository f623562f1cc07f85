import type { Installation } from './installation';

/** One of the two databases, as the harness handles it from outside the server. */
export interface Storage {
  /** The settings that point a server at it. */
  readonly environment: Record<string, string>;
  /** Leaves it as before the very first start. */
  empty(): Promise<void>;
  /** Lets the next server in at once, instead of when a killed one's lock has gone stale. */
  hurryLock(): void;
  fillDisk(site: Installation): Promise<void>;
  freeDisk(site: Installation): Promise<void>;
  /** Reads the stored data, with none of the server's code. The server must be stopped. */
  read<Row>(query: string): Promise<Row[]>;
  close(): Promise<void>;
}
