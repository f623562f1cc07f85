import type { PlayerRef } from '@turnstone/contracts';
import type { Ask } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { noSuchPlayer } from '../problems/refused';

/** How a player is read, wherever they are named. */
export const asRef = {
  select: { id: true, name: true, isAnonymous: true, ownerId: true },
} as const satisfies Prisma.PlayerDefaultArgs;

export function refOf(row: Prisma.PlayerGetPayload<typeof asRef>): PlayerRef {
  return { id: row.id, name: row.name, guest: row.isAnonymous, ...(row.ownerId && { bot: true }) };
}

/** Until the transaction ends. Lock a table first, if any. It makes one player's simultaneous requests count each other. */
export async function lockPlayer(ask: Ask, id: string): Promise<void> {
  const found = await ask`SELECT 1 FROM "Player" WHERE id = ${id} FOR NO KEY UPDATE`;
  if (found.length === 0) throw noSuchPlayer();
}
