import { noSuchPlayer, type PlayerRef } from '@turnstone/contracts';
import { lockRows, type Prisma, type Queries } from '../platform/database';

/** How a player is read, wherever they are named. */
export const asRef = {
  select: { id: true, name: true, isAnonymous: true, ownerId: true },
} as const satisfies Prisma.PlayerDefaultArgs;

export function refOf(row: Prisma.PlayerGetPayload<typeof asRef>): PlayerRef {
  return { id: row.id, name: row.name, guest: row.isAnonymous, ...(row.ownerId && { bot: true }) };
}

/**
 * Locks a player's row until the transaction ends, so that their simultaneous requests can't pass a
 * limit together. Lock any table first.
 */
export async function lockPlayer(queries: Queries, id: string): Promise<void> {
  if ((await lockRows(queries, 'Player', [id])).length === 0) throw noSuchPlayer();
}
