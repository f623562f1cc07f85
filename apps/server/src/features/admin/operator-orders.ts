import { notFound, type OperatorOrder } from '@turnstone/contracts';
import { accountNamed } from '../../accounts';
import type { Queries } from '../../platform/database';
import { INVITE_DAYS, issueInvite, issueReset, mustHaveAPassword, RESET_DAYS } from './issuing';

/** Does what the operator asks, and says what came of it. It is the only way to make an admin. */
export async function carryOut(
  queries: Queries,
  order: OperatorOrder,
  now: number,
): Promise<string> {
  if (order.type === 'invite') {
    const code = await issueInvite(queries, order.uses, now);
    return `Invite code: ${code} (uses: ${order.uses}, days: ${INVITE_DAYS})`;
  }

  const player = await accountNamed(queries, order.name);
  if (!player)
    throw notFound(
      'no-such-player',
      `No account is named ${order.name}. Register it on the site first.`,
    );
  if (order.type === 'reset') {
    const code = await issueReset(queries, player, now);
    return `Recovery code for ${player.name}: ${code} (days: ${RESET_DAYS})`;
  }

  mustHaveAPassword(player);
  const isAdmin = order.type === 'grant';
  await queries.player.update({
    where: { id: player.id },
    data: { isAdmin, ...(isAdmin && { bannedAt: null }) },
  });
  return `${player.name} is ${isAdmin ? 'an' : 'no'} admin now`;
}
