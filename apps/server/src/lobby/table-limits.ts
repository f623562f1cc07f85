import { limits } from '@turnstone/contracts';
import { lockPlayer } from '../accounts/player-refs';
import type { Ask } from '../database/database';
import { tooMany } from '../problems/refused';
import { unfinishedTablesOf } from './listing.service';

export async function mustHaveRoom(ask: Ask, playerId: string, opening: boolean): Promise<void> {
  await lockPlayer(ask, playerId);
  const unfinished = await unfinishedTablesOf(ask, playerId);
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
