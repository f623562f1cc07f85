import { limits, tooMany } from '@turnstone/contracts';
import { lockPlayer } from '../../accounts';
import { lockSite, type Queries } from '../../platform/database';
import { unfinishedTablesOf } from '../player-tables';

export async function mustHaveRoom(
  queries: Queries,
  playerId: string,
  opening: boolean,
): Promise<void> {
  await lockPlayer(queries, playerId);
  const unfinished = await unfinishedTablesOf(queries, playerId);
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
export async function mustHaveRoomForBots(queries: Queries, hostId: string | null): Promise<void> {
  await lockSite(queries, 'botTables');
  const running = await queries.table.findMany({
    where: { botsOnly: true },
    select: { hostId: true },
  });
  const own = running.filter((table) => table.hostId === hostId);
  const { host, site } = limits.botTables;
  if (own.length < host && running.length < site) return;
  throw tooMany(
    'too-many-bot-tables',
    `bots alone can play at ${host} tables of one host, and at ${site} on the site`,
    60,
  );
}
