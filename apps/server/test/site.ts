import { Logger } from '@nestjs/common';
import { catalog } from '@turnstone/catalog';
import type { Clock, Options, Visibility } from '@turnstone/contracts';
import { range, type Game } from '@turnstone/engine';
import { smallTable } from '@turnstone/testkit';
import { pairNext } from '@turnstone/tournament';
import { hashPassword } from 'better-auth/crypto';
import { randomUUID } from 'node:crypto';
import { inspect } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { accountRow } from '../src/accounts/names';
import { PasswordHasher } from '../src/accounts/password-hasher';
import { keyOf } from '../src/accounts/password-key';
import { dumpInUse } from '../src/features/backup/dump';
import { Dumper } from '../src/features/backup/dumper';
import { Pairer } from '../src/features/events/pairer';
import { Database } from '../src/platform/database/database';
import { LocalBackend } from '../src/platform/database/embedded/backend';
import { BASELINE_WEBASSEMBLY } from '../src/platform/database/webassembly';
import { readSettings } from '../src/platform/settings/settings';
import { startServer, type RunningServer, type ServerOptions } from '../src/server';
import { perform } from '../src/tables/bots/tasks';
import { Workers } from '../src/tables/bots/workers';
import { ManualClock } from './manual-clock';
import { PASSWORD, Person, type Venue } from './person';
import { newStorage, type Storage } from './storage';

// As in the real process. Here it spares each file of tests the optimising of PGlite.
BASELINE_WEBASSEMBLY.forEach((flag) => setFlagsFromString(flag));

let passwordHash: Promise<string> | undefined;

export interface SiteOptions {
  /** The catalog, unless given. */
  games?: readonly Game[];
  /** Environment variables. Unless set here, bots don't pause, addresses are hardly limited, and nothing is backed up. */
  settings?: Record<string, string>;
  /** With these two, a second node can share another site's data and time. */
  storage?: Storage;
  clock?: ManualClock;
  /** Unless given, bots think in this thread: no other could be handed a test's own games. */
  workers?: () => Workers;
  /** Stands in for the web app. */
  pages?: ServerOptions['pages'];
}

export interface TableOptions {
  clock?: Clock;
  options?: Options;
  visibility?: Visibility;
  /** Decides the deal, and all chance after it. */
  secret?: string;
  rated?: boolean;
}

/** The real server, in this process, on a real database of its own and a manual clock. */
export class Site implements Venue {
  readonly clock: ManualClock;
  readonly leftOpen = new Set<{ close(): void }>();
  /** Someone who is not signed in. */
  readonly visitor = new Person(this);
  /** Every warning and error that the server has logged. */
  readonly logs: string[] = [];
  private running?: RunningServer;
  private storageInUse?: Storage;
  private port = 0;
  private readonly namesUsed: Record<string, number> = {};

  constructor(private readonly options: SiteOptions = {}) {
    this.clock = options.clock ?? new ManualClock();
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get app() {
    if (!this.running) throw new Error('The site is not running');
    return this.running.app;
  }

  get database(): Database {
    return this.app.get(Database);
  }

  get storage(): Storage {
    if (!this.storageInUse) throw new Error('The site has never started');
    return this.storageInUse;
  }

  /** After a `stop`, it has the same data and address. `changes` last until the next stop. */
  async start(changes: Pick<SiteOptions, 'games' | 'settings'> = {}): Promise<this> {
    this.storageInUse ??= this.options.storage ?? (await newStorage());
    const log = (...parts: unknown[]) => this.logs.push(parts.map(printed).join(' '));
    const logger = { log: () => undefined, warn: log, error: log, fatal: log };
    // The database is opened before the server takes its logger.
    Logger.overrideLogger(logger);
    const games = changes.games ?? this.options.games ?? catalog;
    const settings = readSettings({
      PORT: String(this.port),
      BOT_PAUSE_MS: '0',
      BOT_THINK_MS: '5',
      ADDRESS_LIMIT_SCALE: '1000',
      BACKUPS_KEPT: '0',
      ...this.storage.environment,
      ...this.options.settings,
      ...changes.settings,
    });
    this.running = await startServer({
      settings,
      games,
      pages: this.options.pages && { render: this.options.pages },
      workers:
        this.options.workers?.() ??
        Object.assign(new Workers(1), { run: async (task) => perform(games, task) }),
      pairer: Object.assign(new Pairer(), { pair: async (tournament) => pairNext(tournament) }),
      hasher: Object.assign(new PasswordHasher(), { keyOf: async (salted) => keyOf(salted) }),
      newBackend: () => new LocalBackend(),
      dumper: new Dumper(settings, dumpInUse),
      clock: this.clock,
      logger,
    });
    this.port = this.running.port;
    return this;
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.stop();
  }

  async restart(changes?: Parameters<Site['start']>[0]): Promise<void> {
    await this.stop();
    await this.start(changes);
  }

  closeTabs(): void {
    for (const thing of this.leftOpen) thing.close();
    this.leftOpen.clear();
  }

  /** Stops for good, and removes the data unless it was given. */
  async close(): Promise<void> {
    this.closeTabs();
    await this.stop();
    if (!this.options.storage) await this.storageInUse?.remove();
  }

  guest(name?: string): Promise<Person> {
    return Person.guest(this, name);
  }

  guests(...names: string[]): Promise<Person[]> {
    return Promise.all(names.map((name) => this.guest(name)));
  }

  /** Registered people. A name that was used before gets a number. */
  members(...names: string[]): Promise<Person[]> {
    return Promise.all(
      names.map((name) => {
        const uses = (this.namesUsed[name] = (this.namesUsed[name] ?? 0) + 1);
        return this.member(uses > 1 ? `${name} ${uses}` : name);
      }),
    );
  }

  /** As if they had registered. Hashing each one's password would take much of the tests' time. */
  private async member(name: string): Promise<Person> {
    const { token, user } = await this.visitor.call('POST /api/guests', {
      body: { name: 'About to register' },
    });
    const { id } = user;
    const password = await (passwordHash ??= hashPassword(PASSWORD));
    const credential = { id: randomUUID(), accountId: id, providerId: 'credential', password };
    await this.database.prisma.player.update({
      where: { id },
      data: { ...accountRow(id, name), isAnonymous: false, credentials: { create: credential } },
    });
    return new Person(this, { token, user: { id, name, guest: false } });
  }

  /** Starts a game with `players` in seat order. The first of them hosts it. */
  async table(
    game: string,
    players: [Person, ...(Person | 'bot')[]],
    { secret = 'a fixed deal', ...options }: TableOptions = {},
  ): Promise<string> {
    const [host, ...others] = players;
    const seats = ['me' as const, ...others.map(() => 'open' as const)];
    const id = await host.create({ game, seats, ...options });
    await this.database.prisma.table.update({ where: { id }, data: { secret } });
    for (const [index, player] of others.entries()) {
      if (player === 'bot')
        await host.at(id, 'POST /api/tables/:id/bots', { seat: index + 1, level: 'normal' });
      else await player.join(id);
    }
    return id;
  }

  /** Starts a short game of any kind among new guests, or between one of them and bots. */
  async shortGame(game: Game, rivals: 'guests' | 'bots' = 'guests') {
    const { players, options } = smallTable(game);
    const names = range(rivals === 'bots' ? 1 : players).map((seat) => `Guest ${seat}`);
    const people = await this.guests(...names);
    const seated = range(players).map((seat) => people[seat] ?? 'bot');
    return { id: await this.table(game.id, seated, { options }), people };
  }

  /** Runs `work` while the database can't be reached. */
  async withoutDatabase<Value>(work: () => Promise<Value>): Promise<Value> {
    const restore = await this.storage.cutOff();
    return work().finally(restore);
  }
}

/** One site for all the tests of a file or a `describe`. Tabs are closed after each test. */
export function siteForTests(options?: SiteOptions): Site {
  const site = new Site(options);
  beforeAll(() => site.start());
  afterEach(() => site.closeTabs());
  afterAll(() => site.close());
  return site;
}

function printed(part: unknown): string {
  return typeof part === 'string' ? part : inspect(part, { depth: 5 });
}
