import { Injectable } from '@nestjs/common';
import { forbidden, type RecoveryCodes, type Security, type User } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import {
  AccountEvents,
  ifNameIsTaken,
  mustSuitAGuest,
  nameKeys,
  newCode,
  PasswordHasher,
  Sessions,
  SignInThrottle,
  storePassword,
  type Caller,
} from '../../accounts';
import { Database } from '../../platform/database';
import { RateLimits } from '../../platform/limits';

const RECOVERY_CODES = 8;

/** What a player signs in with: their name, password and recovery codes. */
@Injectable()
export class SecurityService {
  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
    private readonly hasher: PasswordHasher,
    private readonly throttle: SignInThrottle,
    private readonly rates: RateLimits,
    private readonly events: AccountEvents,
  ) {}

  async rename(user: User, name: string): Promise<User> {
    await this.rates.spend('renames', user.id);
    const { prisma } = this.database;
    if (user.guest) await mustSuitAGuest(prisma, name);
    const data = { name, ...(!user.guest && nameKeys(name)) };
    await prisma.player
      .updateMany({ where: { id: user.id, isAnonymous: user.guest }, data })
      .catch(ifNameIsTaken);
    this.events.renamed.next(user.id);
    return { ...user, name };
  }

  /** A device that was left signed in must not be enough to take an account over. */
  async mustProve({ id }: User, password: string, address: string): Promise<void> {
    const isRight = await this.throttle.guess(id, address, async () => {
      const stored = await this.database.prisma.credential.findFirst({ where: { userId: id } });
      return (
        (stored?.password && (await this.hasher.verify({ hash: stored.password, password }))) ||
        undefined
      );
    });
    if (!isRight) throw forbidden('wrong-password', 'the password is wrong');
  }

  async changePassword({ user, sessionId }: Caller, password: string): Promise<void> {
    const hash = await this.hasher.hash(password);
    await this.sessions.endAll(
      { playerId: user.id, except: sessionId, reason: 'password-changed' },
      async (queries) => {
        await storePassword(queries, user.id, hash);
        // Whoever knew the old password could have made these.
        await queries.recoveryCode.deleteMany({ where: { playerId: user.id } });
      },
    );
  }

  async summary({ user, sessionId }: Caller): Promise<Security> {
    const { session, recoveryCode } = this.database.prisma;
    return {
      otherDevices: await session.count({
        where: { userId: user.id, id: { not: sessionId }, expiresAt: { gt: new Date() } },
      }),
      recoveryCodes: await recoveryCode.count({ where: { playerId: user.id, expiresAt: null } }),
    };
  }

  async renewCodes(playerId: string): Promise<RecoveryCodes> {
    const fresh = range(RECOVERY_CODES).map(newCode);
    await this.database.transaction(async ({ recoveryCode }) => {
      await recoveryCode.deleteMany({ where: { playerId } });
      await recoveryCode.createMany({ data: fresh.map(({ hash }) => ({ hash, playerId })) });
    });
    return { codes: fresh.map(({ code }) => code) };
  }
}
