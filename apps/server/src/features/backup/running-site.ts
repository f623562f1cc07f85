import type { Clock } from '../../platform/clock';
import type { Connection } from '../../platform/database';
import { dataTables, textsOf } from './catalogue';

/** A running site rewrites its "Uptime" every 2 s. This allows for two missed writes. */
const WATCH_MS = 6000;
const LOOK_EVERY_MS = 200;

/**
 * Whether a site is running on this PostgreSQL. Its connections would not tell, since a pooler hides
 * and outlives them, and nor would the time that it writes, which is by another machine's clock.
 */
export async function isSiteRunning(connection: Connection, clock: Clock): Promise<boolean> {
  if (!(await connection.transaction(dataTables)).includes('Uptime')) return false;
  // `xmin` is new after each write, even of the same values. Each look is a transaction of its own,
  // since a long one could hold the very connection of a pooler's that the site is waiting for.
  const lastWrite = async () =>
    String(await connection.transaction((sql) => textsOf(sql, 'SELECT xmin::text FROM "Uptime"')));

  const before = await lastWrite();
  for (let watched = 0; watched < WATCH_MS; watched += LOOK_EVERY_MS) {
    await new Promise<void>((resolve) => clock.after(LOOK_EVERY_MS, resolve));
    if ((await lastWrite()) !== before) return true;
  }
  return false;
}
