import { Injectable } from '@nestjs/common';
import { unauthorized } from '@turnstone/contracts';
import { Database } from '../platform/database';
import { RateLimits } from '../platform/limits';
import { hashOf } from '../platform/secrets';
import type { Caller } from './caller';
import { isApiToken } from './codes';
import { signedTokenIn, type Credentials } from './credentials';
import { asRef, refOf } from './player-refs';
import { Sessions } from './sessions';

/** Finds who is calling: a person by their session, or a bot account by its token. */
@Injectable()
export class Callers {
  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
    private readonly rates: RateLimits,
  ) {}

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

  private async find({ token, cookie }: Credentials): Promise<Caller | undefined> {
    if (!token) {
      const signed = signedTokenIn(cookie);
      return signed ? this.sessions.find(signed) : undefined;
    }
    // A token that could not be ours counts as none.
    if (!/^\w{1,100}$/.test(token)) return undefined;
    return isApiToken(token) ? this.findBot(token) : this.sessions.find(token);
  }

  private async findBot(token: string): Promise<Caller | undefined> {
    const found = await this.database.prisma.apiToken.findFirst({
      where: { hash: hashOf(token), bot: { bannedAt: null, owner: { bannedAt: null } } },
      select: { id: true, bot: asRef },
    });
    return found?.bot ? { user: refOf(found.bot), sessionId: found.id, token } : undefined;
  }
}
