import type { Queries } from '../platform/database';

/** Links that were mailed while the old password held stop working. */
export async function storePassword(
  queries: Queries,
  playerId: string,
  hash: string,
): Promise<void> {
  await queries.credential.updateMany({ where: { userId: playerId }, data: { password: hash } });
  await queries.emailLink.deleteMany({ where: { playerId } });
}
