import { limits, tooMany } from '@turnstone/contracts';
import { lockPlayer } from '../../accounts';
import type { SqlTag } from '../../platform/database';
import { unfinishedTablesOf } from '../listing.service';

export async function mustHaveRoom(sql: SqlTag, playerId: string, opening: boolean): Promise<void> {
  await lockPlayer(sql, playerId);
  const unfinished = await unfinishedTablesOf(sql, playerId);
  const hosting = unfinished.filter(
    ({ status, hostId }) => status === 'open' && hostId === playerId,
  );
  if (
    unfinished.length >= limits.unfinishedTables ||
    (opening && hosting.length >= limits.openTables)
  ) {
    throw tooMany(
      'too-many-tables',
      `a player can host ${limits.openTables} open tables and sit at ${limits.unfinishedTables} unfinished ones`,
      60,
    );
  }
}

/** For a game that is to start with the site's bots in every seat. */
export async function mustHaveRoomForBots(sql: SqlTag, hostId: string | null): Promise<void> {
  await sql`SELECT pg_advisory_xact_lock(3)::text`;
  const running = await sql<{
    hostId: string | null;
  }>`SELECT "hostId" FROM "Table" WHERE "botsOnly"`;
  const own = running.filter((table) => table.hostId === hostId);
  const { host, site } = limits.botTables;
  if (own.length < host && running.length < site) return;
  throw tooMany(
    'too-many-bot-tables',
    `bots alone can play at ${host} tables of one host, and at ${site} on the site`,
    60,
  );
}
