import { forbidden } from '@turnstone/contracts';
import type { Queries } from '../platform/database';

/** Refuses a player whom any of `others` blocks. A block reaches the player's bot accounts too. */
export async function mustNotBeBlocked(
  queries: Queries,
  id: string,
  others: string[],
): Promise<void> {
  const shunned = { OR: [{ id }, { bots: { some: { id } } }] };
  const blocks = await queries.shun.count({
    where: { playerId: { in: others }, blocks: true, shunned },
  });
  if (blocks > 0) throw forbidden('blocked', 'one of these players does not play with you');
}

/** Tells whether either of two of these players blocks the other. */
export async function blocksAmong(queries: Queries, ids: string[]) {
  const where = { playerId: { in: ids }, shunnedId: { in: ids }, blocks: true };
  const blocks = await queries.shun.findMany({ where });
  const pairs = new Set(blocks.map(({ playerId, shunnedId }) => `${playerId} ${shunnedId}`));
  return (one: string, other: string) =>
    pairs.has(`${one} ${other}`) || pairs.has(`${other} ${one}`);
}
