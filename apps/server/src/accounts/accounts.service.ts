import { Inject, Injectable } from '@nestjs/common';
import {
  conflict,
  forbidden,
  unauthorized,
  type Credentials,
  type NewAccount,
  type NewGuest,
  type Recovery,
  type SessionEnding,
} from '@turnstone/contracts';
import { randomUUID } from 'node:crypto';
import { Clock } from '../platform/clock';
import { Database, Duplicate, type Player, type Queries } from '../platform/database';
import { RateLimits } from '../platform/limits';
import { hashOf } from '../platform/secrets';
import { SETTINGS, type Settings } from '../platform/settings';
import { AccountEvents } from './account-events';
import type { Caller, Visitor } from './caller';
import { accountNamed, accountRow, ifNameIsTaken, mustSuitAGuest } from './names';
import { PasswordHasher } from './password-hasher';
import { storePassword } from './passwords';
import { Sessions, type Opened } from './sessions';
import { SignInThrottle } from './sign-in-throttle';

const alreadyRegistered = () =>
  conflict('already-registered', 'you have an account: sign out first');
const wrongCredentials = () =>
  unauthorized('wrong-credentials', 'the name or the password is wrong');
const wrongCode = () =>
  unauthorized('wrong-code', 'the name or the code is wrong, or the code is used');
const banned = () => forbidden('banned', 'an admin has banned this account');

interface Reset {
  player: Player;
  password: string;
  /** Whoever is signed in on the device that asks. */
  caller: Caller | undefined;
  /** What the other devices are told. */
  reason: SessionEnding;
}

/** The ways into the site, and out of it. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
    private readonly hasher: PasswordHasher,
    private readonly throttle: SignInThrottle,
    private readonly rates: RateLimits,
    private readonly events: AccountEvents,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async welcomeGuest({ name, invite }: NewGuest, { address }: Visitor): Promise<Opened> {
    await this.rates.spend('signUpsByAddress', address);
    const { prisma } = this.database;
    await mustSuitAGuest(prisma, name);
    await this.useInvite(prisma, invite, 0);

    // The invite is spent last, so that a failure before then costs none of its uses.
    const session = await this.sessions.openForNewGuest();
    await this.database.transaction(async (queries) => {
      await this.useInvite(queries, invite);
      await queries.player.updateMany({ where: { id: session.user.id }, data: { name } });
    });
    return { ...session, user: { ...session.user, name } };
  }

  /**
   * A guest becomes the account, with the same id, so their games stay theirs. They keep their
   * session too: a second one would leave the first, and its sockets, open after they sign out.
   */
  async register(
    { name, password, invite }: NewAccount,
    { caller, address }: Visitor,
  ): Promise<Opened> {
    if (caller && !caller.user.guest) throw alreadyRegistered();
    await this.rates.spend('signUpsByAddress', address);

    const id = caller?.user.id ?? randomUUID();
    const account = { ...accountRow(id, name), isAnonymous: false };
    const credential = { providerId: 'credential', password: await this.hasher.hash(password) };
    await this.database.transaction(async (queries) => {
      if (!caller) await this.useInvite(queries, invite);
      await queries.player
        .upsert({ where: { id }, update: account, create: account })
        .catch(ifNameIsTaken);
      await queries.credential
        .create({ data: { id: randomUUID(), userId: id, accountId: id, ...credential } })
        .catch((error: unknown) => {
          throw error instanceof Duplicate ? alreadyRegistered() : error;
        });
    });
    if (!caller) return this.open(account.email, password);
    this.events.renamed.next(id);
    return { token: caller.token, user: { id, name, guest: false }, cookies: [] };
  }

  async signIn({ name, password }: Credentials, { caller, address }: Visitor): Promise<Opened> {
    const session = await this.throttle.guess(name, address, async () => {
      const player = await accountNamed(this.database.prisma, name);
      const opened = player && (await this.sessions.openWithPassword(player.email, password));
      if (!opened || !player.bannedAt) return opened ?? undefined;
      // Only someone who knows the password is told.
      await this.sessions.endAll({ playerId: player.id, reason: 'banned' });
      throw banned();
    });
    if (!session) throw wrongCredentials();
    if (caller?.user.guest) await this.signOut(caller);
    return session;
  }

  /** Whoever else knew the old password is signed out. */
  async recover({ name, code, password }: Recovery, { caller, address }: Visitor): Promise<Opened> {
    const { prisma } = this.database;
    const usable = {
      hash: hashOf(code),
      OR: [{ expiresAt: null }, { expiresAt: { gt: new Date(this.clock.now()) } }],
    };
    const player = await this.throttle.guess(name, address, async () => {
      const named = await accountNamed(prisma, name);
      if (!named) return undefined;
      const where = { ...usable, playerId: named.id };
      return (await prisma.recoveryCode.count({ where })) > 0 ? named : undefined;
    });
    if (!player) throw wrongCode();
    if (player.bannedAt) throw banned();

    return this.resetPassword(
      { player, password, caller, reason: 'recovered' },
      async ({ recoveryCode, emailAddress }) => {
        const used = await recoveryCode.findFirst({ where: usable });
        if ((await recoveryCode.deleteMany({ where: usable })).count === 0) throw wrongCode();
        if (!used?.expiresAt) return;
        // Someone who needs an admin's code has no other way in, but an intruder may have set one up.
        await recoveryCode.deleteMany({ where: { playerId: player.id } });
        await emailAddress.deleteMany({ where: { playerId: player.id } });
      },
    );
  }

  /**
   * Sets a password, ends every session and opens a new one. In the same transaction `spend` uses up
   * whatever proved the player's right to it, or refuses.
   */
  async resetPassword(
    { player, password, caller, reason }: Reset,
    spend: (queries: Queries) => Promise<void>,
  ): Promise<Opened> {
    const hash = await this.hasher.hash(password);
    await this.sessions.endAll({ playerId: player.id, reason }, async (queries) => {
      await spend(queries);
      await storePassword(queries, player.id, hash);
    });
    if (caller?.user.guest) await this.signOut(caller);
    return this.open(player.email, password);
  }

  async signOut({ sessionId, user }: Caller): Promise<void> {
    await this.database.prisma.session.deleteMany({ where: { id: sessionId } });
    this.events.sessionEnded.next({ id: sessionId, reason: 'signed-out' });
    if (user.guest) this.events.left.next(user.id);
  }

  private async open(email: string, password: string): Promise<Opened> {
    const session = await this.sessions.openWithPassword(email, password);
    if (!session) throw wrongCredentials();
    return session;
  }

  private async useInvite(queries: Queries, code = '', uses = 1): Promise<void> {
    if (!this.settings.INVITE_ONLY) return;
    const { count } = await queries.invite.updateMany({
      where: {
        hash: hashOf(code),
        usesLeft: { gt: 0 },
        expiresAt: { gt: new Date(this.clock.now()) },
      },
      data: { usesLeft: { decrement: uses } },
    });
    if (count > 0) return;
    throw forbidden(
      'invite-needed',
      'this site needs an invite that is neither used up nor expired',
    );
  }
}
