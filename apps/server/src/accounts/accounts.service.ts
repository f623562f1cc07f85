import { Injectable } from '@nestjs/common';
import type { Credentials } from '@turnstone/contracts';
import { hashPassword } from 'better-auth/crypto';
import { randomUUID } from 'node:crypto';
import { Database, isDuplicate } from '../database/database';
import { RateLimits, type Rate } from '../edge/rate-limits';
import type { Visitor } from '../edge/sockets';
import { conflict, unauthorized } from '../problems/refused';
import { AccountNews } from './account-news';
import type { Caller } from './caller';
import { nameKeys } from './name-keys';
import { Sessions, type Opened } from './sessions';

const nameTaken = () =>
  conflict('name-taken', 'an account has this name, or one that reads the same');
const alreadyRegistered = () =>
  conflict('already-registered', 'you have an account: sign out first');
const wrongCredentials = () =>
  unauthorized('wrong-credentials', 'the name or the password is wrong');

@Injectable()
export class AccountsService {
  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
    private readonly rates: RateLimits,
    private readonly news: AccountNews,
  ) {}

  /** Guests may share a name with each other, but may not pass for an account. */
  async welcomeGuest(name: string, { address }: Visitor): Promise<Opened> {
    await this.rates.spend('signUpsByAddress', address);
    const { player } = this.database.prisma;
    const { nameKey, lookKey } = nameKeys(name);
    if (await player.count({ where: { OR: [{ nameKey }, { lookKey }] } })) throw nameTaken();

    const session = await this.sessions.openForNewGuest();
    await player.update({ where: { id: session.user.id }, data: { name } });
    return { ...session, user: { ...session.user, name } };
  }

  /**
   * A guest becomes the account, with the same id, so their games stay theirs. They keep their
   * session too: a second one would leave the first, and its sockets, open after they sign out.
   */
  async register({ name, password }: Credentials, { caller, address }: Visitor): Promise<Opened> {
    if (caller && !caller.user.guest) throw alreadyRegistered();
    await this.rates.spend('signUpsByAddress', address);

    const id = caller?.user.id ?? randomUUID();
    const account = { name, ...nameKeys(name), isAnonymous: false };
    const credential = { providerId: 'credential', password: await hashPassword(password) };
    const { email } = await this.database.transaction(async ({ player, credential: stored }) => {
      const registered = await player
        .upsert({
          where: { id },
          update: account,
          create: { id, email: `${id}@players.invalid`, ...account },
        })
        .catch(onDuplicate(nameTaken));
      await stored
        .create({ data: { id: randomUUID(), userId: id, accountId: id, ...credential } })
        .catch(onDuplicate(alreadyRegistered));
      return registered;
    });
    if (caller) {
      this.news.renamed.next(id);
      return { token: caller.token, user: { id, name, guest: false }, cookies: [] };
    }
    const session = await this.sessions.openWithPassword(email, password);
    if (!session) throw wrongCredentials();
    return session;
  }

  async signIn({ name, password }: Credentials, { caller, address }: Visitor): Promise<Opened> {
    const { nameKey } = nameKeys(name);
    // Counted before the check, so that guesses sent all at once are counted too.
    const guesses: [Rate, string][] = [
      ['guessesAtNameFromOnePlace', `${address} ${nameKey}`],
      ['guessesByAddress', address],
      ['guessesAtName', nameKey],
    ];
    for (const guess of guesses) await this.rates.spend(...guess);
    const refund = () => Promise.all(guesses.map((guess) => this.rates.refund(...guess)));

    // Only a wrong password stays counted, so that trying during an outage locks nobody out.
    const session = await this.check(nameKey, password).catch(async (error: unknown) => {
      await refund();
      throw error;
    });
    if (!session) throw wrongCredentials();
    await refund();
    if (caller?.user.guest) this.news.guestLeft.next(caller.user.id);
    return session;
  }

  async signOut(caller: Caller): Promise<void> {
    await this.database.prisma.session.deleteMany({ where: { id: caller.sessionId } });
    this.news.sessionEnded.next(caller);
    if (caller.user.guest) this.news.guestLeft.next(caller.user.id);
  }

  private async check(nameKey: string, password: string): Promise<Opened | undefined> {
    const player = await this.database.prisma.player.findUnique({ where: { nameKey } });
    return player ? this.sessions.openWithPassword(player.email, password) : undefined;
  }
}

function onDuplicate(refusal: () => Error) {
  return (error: unknown): never => {
    throw isDuplicate(error) ? refusal() : error;
  };
}
