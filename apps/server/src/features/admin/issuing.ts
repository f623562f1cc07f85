import { conflict, DAY_MS } from '@turnstone/contracts';
import { newCode } from '../../accounts';
import type { Player, Queries } from '../../platform/database';

// The codes that both an admin and the operator hand out.

export const INVITE_DAYS = 14;
export const RESET_DAYS = 2;

export async function issueInvite(
  queries: Queries,
  usesLeft: number,
  now: number,
): Promise<string> {
  const { code, hash } = newCode();
  await queries.invite.create({
    data: { hash, usesLeft, expiresAt: new Date(now + INVITE_DAYS * DAY_MS) },
  });
  return code;
}

/** The player chooses their new password themselves. Until they do, the old one holds. */
export async function issueReset(queries: Queries, player: Player, now: number): Promise<string> {
  mustHaveAPassword(player);
  const { code, hash } = newCode();
  const data = { hash, playerId: player.id, expiresAt: new Date(now + RESET_DAYS * DAY_MS) };
  await queries.recoveryCode.create({ data });
  return code;
}

export function mustHaveAPassword({ isAnonymous, ownerId }: Player): void {
  if (isAnonymous || ownerId) throw conflict('account-needed', 'that is not a registered person');
}
