import { Injectable } from '@nestjs/common';
import type { ForgottenPassword, PasswordReset } from '@turnstone/contracts';
import { AccountsService, lockPlayer, nameKeys, type Opened, type Visitor } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database } from '../../platform/database';
import { RateLimits } from '../../platform/limits';
import { EmailLinks, wrongLink } from './email-links';

/** How many of the accounts that share an address get a link. The rest must ask by name. */
const MOST_ACCOUNTS = 10;

/** Replaces a forgotten password, through a link to the player's confirmed address. */
@Injectable()
export class ResetsService {
  constructor(
    private readonly database: Database,
    private readonly links: EmailLinks,
    private readonly accounts: AccountsService,
    private readonly rates: RateLimits,
    private readonly clock: Clock,
  ) {}

  async request(forgotten: ForgottenPassword, { address }: Visitor): Promise<void> {
    await this.rates.spend('resetRequestsByAddress', address);
    // After the reply, so that not even its timing tells whether there is such an account.
    this.clock.after(0, () => this.sendLinks(forgotten));
  }

  async reset({ token, password }: PasswordReset, { caller }: Visitor): Promise<Opened> {
    const { player, address } = await this.links.find('reset', token);
    // The address may have been changed just as the link was being made.
    if (address !== player.emailAddress?.address) throw wrongLink();
    return this.accounts.resetPassword(
      { player, password, caller, reason: 'password-changed' },
      async (queries) => {
        await lockPlayer(queries, player.id);
        await this.links.spend(queries, 'reset', token);
        // Whoever knew the old password could have made these.
        await queries.recoveryCode.deleteMany({ where: { playerId: player.id } });
      },
    );
  }

  private async sendLinks({ nameOrEmail, language }: ForgottenPassword): Promise<void> {
    const { nameKey } = nameKeys(nameOrEmail);
    const found = await this.database.prisma.emailAddress.findMany({
      // A name may look like an address, so both are tried.
      where: {
        OR: [{ address: nameOrEmail.toLowerCase() }, { player: { nameKey } }],
        player: { bannedAt: null },
      },
      include: { player: true },
      orderBy: { id: 'asc' },
      take: MOST_ACCOUNTS,
    });
    for (const { player, address } of found) {
      // Earlier links stay good, so a stranger who uses the limit up locks nobody out.
      if (!(await this.rates.allows('resetLinks', player.id))) continue;
      const failure = await this.links.send('reset', { player, address, language });
      if (failure?.reason === 'server-unusable') await this.rates.refund('resetLinks', player.id);
    }
  }
}
