import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DEFAULT_CLUB_NAME, noSuchThing, type Club, type ClubChange } from '@turnstone/contracts';
import { Subject } from 'rxjs';
import { Sweeper } from '../../platform/clock';
import { Database, type Prisma } from '../../platform/database';
import { Mailer } from '../../platform/mail';
import { SETTINGS, type Settings } from '../../platform/settings';
import { Games } from '../../tables';
import { logoFrom, type LogoFile } from './logo';

const ROW = { id: 1 };
/** How late a node that was told nothing, as while Redis is away, may learn of a change. */
export const CATCH_UP_MS = 5000;

/** The club's name, logo, texts and games. Every page needs them, so each node keeps a copy. */
@Injectable()
export class ClubService implements OnModuleInit {
  /** This node's copy has changed. */
  readonly changed = new Subject<Club>();
  /** An admin has made a change through this node. */
  readonly stored = new Subject<void>();
  private revision = 0;
  private club: Club;
  private logoFile?: LogoFile;

  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly mailer: Mailer,
    @Inject(SETTINGS) private readonly settings: Settings,
    sweeper: Sweeper,
  ) {
    const all = this.gamesBut([]);
    this.club = { name: DEFAULT_CLUB_NAME, logo: null, welcome: '', notice: '', games: all };
    if (settings.DATABASE_URL) sweeper.every(CATCH_UP_MS, () => this.catchUp());
  }

  onModuleInit(): Promise<void> {
    return this.catchUp();
  }

  get wasEverChanged(): boolean {
    return this.revision > 0;
  }

  /** Whether it matters to `seenBy` who is asking. */
  get keepsAnythingBack(): boolean {
    return this.settings.INVITE_ONLY && Boolean(this.club.welcome || this.club.notice);
  }

  /** A site by invitation shows a visitor its name and logo, but not what it tells its members. */
  seenBy(reader: 'player' | 'visitor'): Club {
    const isKeptOut = reader === 'visitor' && this.settings.INVITE_ONLY;
    return isKeptOut ? { ...this.club, welcome: '', notice: '' } : this.club;
  }

  /** `version` is the one that a page asks for, which may have come from a node that is ahead. */
  async logo(version?: string): Promise<LogoFile> {
    if (version && version !== this.logoFile?.version) await this.catchUp();
    if (!this.logoFile) throw noSuchThing('logo');
    return this.logoFile;
  }

  change({ name, welcome, notice, games }: ClubChange): Promise<Club> {
    const withdrawn = games && this.gamesBut(games.map((id) => this.games.get(id).id));
    return this.store({ name: name === '' ? null : name, welcome, notice, withdrawn });
  }

  async setLogo(bytes: Buffer | null): Promise<Club> {
    return this.store({ logo: bytes && new Uint8Array((await logoFrom(bytes)).bytes) });
  }

  /** Reads the club again if it has changed. */
  async catchUp(): Promise<void> {
    const row = await this.database.prisma.club.findUnique({
      where: { ...ROW, revision: { gt: this.revision } },
    });
    const logoFile = row?.logo ? await logoFrom(Buffer.from(row.logo)) : undefined;
    // A later reading may have overtaken this one.
    if (!row || row.revision <= this.revision) return;

    const { revision, name, welcome, notice, withdrawn } = row;
    this.revision = revision;
    this.logoFile = logoFile;
    this.club = {
      name: name ?? DEFAULT_CLUB_NAME,
      logo: logoFile?.about ?? null,
      welcome,
      notice,
      games: this.gamesBut(withdrawn),
    };
    this.games.offerAllBut(withdrawn);
    this.mailer.signAs(name);
    this.changed.next(this.club);
  }

  private async store(change: Omit<Prisma.ClubCreateInput, 'id' | 'revision'>): Promise<Club> {
    await this.database.prisma.club.upsert({
      where: ROW,
      create: { ...ROW, ...change, revision: 1 },
      update: { ...change, revision: { increment: 1 } },
      select: { id: true },
    });
    this.stored.next();
    await this.catchUp();
    return this.club;
  }

  private gamesBut(ids: string[]): string[] {
    return this.games.list().flatMap(({ id }) => (ids.includes(id) ? [] : id));
  }
}
