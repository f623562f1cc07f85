import { Injectable } from '@nestjs/common';
import { unauthorized } from '@turnstone/contracts';
import { batched, Database, inOrderOf } from '../platform/database';
import { RateLimits } from '../platform/limits';
import { hashOf } from '../platform/secrets';
import { selectSessions } from './accounts.repository';
import { signingSecret } from './auth';
import type { Caller } from './caller';
import { isApiToken } from './codes';
import { tokenInCookie, type Credentials } from './credentials';
import { asRef, refOf } from './player-refs';

/** Finds who is calling: a person by their session, or a bot account by its token. */
@Injectable()
export class Callers {
  constructor(
    private readonly database: Database,
    private readonly rates: RateLimits,
  ) {}

  private readonly sessionOf = batched(
    async (tokens: readonly string[]) =>
      inOrderOf(
        tokens,
        await selectSessions(this.database.urgentSql, tokens),
        ({ token }) => token,
      ),
    { isUrgent: true },
  );

  /** Also counts the request against its sender. */
  async admit(credentials: Credentials, address: string): Promise<Caller | undefined> {
    const caller = await this.find(credentials);
    await this.rates.request(caller?.user.id, address);
    // A browser with an old cookie is just a visitor, but a script should hear of a bad token.
    if (!caller && credentials.token) {
      throw unauthorized('not-signed-in', 'this token is unknown, or its session has ended');
    }
    return caller;
  }

  private async find({ token: sent, cookie }: Credentials): Promise<Caller | undefined> {
    const token =
      sent ?? (cookie && (await tokenInCookie(cookie, await signingSecret(this.database))));
    // A token that could not be ours counts as none.
    if (!token || !/^\w{1,100}$/.test(token)) return undefined;
    if (isApiToken(token)) return this.findBot(token);
    const found = await this.sessionOf(token);
    if (!found) return undefined;
    return {
      user: { ...refOf(found), ...(found.isAdmin && { admin: true }) },
      sessionId: found.sessionId,
      token,
    };
  }

  private async findBot(token: string): Promise<Caller | undefined> {
    const found = await this.database.prisma.apiToken.findFirst({
      where: { hash: hashOf(token), bot: { bannedAt: null, owner: { bannedAt: null } } },
      select: { id: true, bot: asRef },
    });
    return found?.bot ? { user: refOf(found.bot), sessionId: found.id, token } : undefined;
  }
}
