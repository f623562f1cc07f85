import { Logger } from '@nestjs/common';
import { noSuchThing, Refused, unavailable } from '@turnstone/contracts';
import { randomBytes } from 'node:crypto';
import type { Clock } from '../clock';
import type { Settings } from '../settings';
import type { Connection, Prepared } from './connection';
import type { Backend } from './embedded/backend';
import { Embedded } from './embedded/embedded';
import { brokenReference, causeOf, isCollision, isDuplicate, isOutage } from './failures';
import { PrismaClient, type Prisma } from './generated/client';
import { Migrations } from './migrations';
import { connectToPostgres } from './postgres';

/** How often a transaction is tried if it keeps colliding with others. */
const MOST_TRIES = 3;

export type Queries = Prisma.TransactionClient;

/** A tag for SQL, for `*.repository.ts` files alone. The template's values go as parameters. */
export type SqlTag = <Row>(parts: TemplateStringsArray, ...values: unknown[]) => Promise<Row[]>;

/** For SQL inside a transaction. */
export const sqlIn = (queries: Queries) => queries.$queryRaw.bind(queries) as SqlTag;

/** What to tell a sender whose request named a row that was deleted meanwhile, by the foreign key. */
type MissingRow = (foreignKey: string) => Refused;

export type DataSettings = Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>;

/** Where the embedded database runs. */
export type NewBackend = () => Backend | Promise<Backend>;

/** For a command, which has no moves to take meanwhile. */
const onThisThread: NewBackend = async () =>
  new (await import('./embedded/backend')).LocalBackend();

export async function connect(
  { DATABASE_URL, DATA_DIR }: DataSettings,
  clock: Clock,
  newBackend = onThisThread,
): Promise<Connection> {
  if (DATABASE_URL) return connectToPostgres(DATABASE_URL);
  return (await Embedded.open(DATA_DIR, clock, await newBackend())).startUpkeep();
}

/** The site's database. When it can't be read or written, queries are refused as `unavailable`. */
export class Database {
  static async open(
    settings: Settings,
    clock: Clock,
    missingRow: MissingRow = () => noSuchThing('thing'),
    newBackend?: NewBackend,
  ): Promise<Database> {
    const connection = await connect(settings, clock, newBackend);
    try {
      await connection.transaction((sql) => new Migrations(sql).apply());
    } catch (error) {
      await connection.close();
      throw error;
    }
    return new Database(connection, missingRow);
  }

  readonly prisma: PrismaClient;
  /** Goes straight to the driver, as a prepared statement, at half of Prisma's cost. */
  readonly sql: SqlTag;
  /** Like `sql`, ahead of all readers: for storing steps, and finding who sent one. */
  readonly urgentSql: SqlTag;
  private readonly logger = new Logger('Database');
  private readonly secrets = new Map<string, string>();
  private readonly texts = new WeakMap<TemplateStringsArray, string>();
  private lastFailure: string | undefined;

  private constructor(
    readonly connection: Connection,
    private readonly missingRow: MissingRow,
  ) {
    this.sql = this.tagFor(connection.prepared);
    this.urgentSql = this.tagFor(connection.urgent);
    const client = new PrismaClient({
      adapter: connection.adapter,
      // Otherwise Prisma captures a stack trace for every query.
      errorFormat: 'minimal',
      queryPlanCacheMaxSize: 250,
      transactionOptions: { maxWait: 30_000, timeout: 30_000 },
    });
    this.prisma = client.$extends({
      query: { $allOperations: ({ args, query }) => query(args).catch(this.failed) },
    }) as unknown as PrismaClient;
  }

  /**
   * The one way to open a transaction. `work` must use only the queries that it is given, since the
   * embedded database has one session. After a deadlock it is run again.
   */
  async transaction<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value> {
    for (let tries = 1; ; tries++) {
      let ownError: unknown;
      try {
        return await this.prisma.$transaction((queries) =>
          work(queries).catch((error: unknown) => {
            ownError = error;
            throw error;
          }),
        );
      } catch (error) {
        // What `work` throws is passed on as it is. Anything else is a failure to begin or commit.
        const failure = error === ownError ? error : this.explained(error);
        const collided = failure instanceof Refused && isCollision(failure.cause);
        if (!collided || tries === MOST_TRIES) throw failure;
      }
    }
  }

  /** A secret, made by whichever node asks first. */
  async secret(name: string, make = () => randomBytes(32).toString('base64url')): Promise<string> {
    const known = this.secrets.get(name);
    if (known) return known;
    await this.prisma.secret.createMany({ data: { name, value: make() }, skipDuplicates: true });
    const { value } = await this.prisma.secret.findUniqueOrThrow({ where: { name } });
    this.secrets.set(name, value);
    return value;
  }

  async close(): Promise<void> {
    await this.prisma.$disconnect();
    await this.connection.close();
  }

  private tagFor(prepared: Prepared): SqlTag {
    return async <Row>(parts: TemplateStringsArray, ...values: unknown[]) => {
      const text =
        this.texts.get(parts) ?? parts.reduce((text, part, index) => `${text}$${index}${part}`);
      this.texts.set(parts, text);
      return (await prepared(text, values).catch(this.failed)).rows as Row[];
    };
  }

  private readonly failed = (error: unknown): never => {
    throw this.explained(error);
  };

  private explained(error: unknown): Error {
    const reference = brokenReference(error);
    if (reference) return this.missingRow(reference);
    const why = causeOf(error);
    if (isDuplicate(error)) return new Duplicate(why);
    if (!isOutage(error)) return new Error(`A query failed: ${why}`);
    if (why !== this.lastFailure) this.logger.warn(why);
    this.lastFailure = why;
    return unavailable('the database is not available', error);
  }
}

/** A unique key refused a row. */
export class Duplicate extends Error {}
