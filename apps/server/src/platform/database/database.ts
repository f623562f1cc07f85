import { Logger } from '@nestjs/common';
import { noSuchThing, Refused, unavailable } from '@turnstone/contracts';
import { randomBytes } from 'node:crypto';
import type { Clock } from '../clock';
import type { Settings } from '../settings';
import type { Connection, Prepared } from './connection';
import { brokenReference, causeOf, isCollision, isDuplicate, isOutage } from './failures';
import { PrismaClient, type Prisma } from './generated/client';
import { Migrations } from './migrations';

/** How often a transaction is tried if it keeps colliding with others. */
const MOST_TRIES = 3;

export type Queries = Prisma.TransactionClient;

/** A tag for SQL, for `*.repository.ts` files alone. The template's values go as parameters. */
export type SqlTag = <Row>(parts: TemplateStringsArray, ...values: unknown[]) => Promise<Row[]>;

/** For SQL inside a transaction. */
export const sqlIn = (queries: Queries) => queries.$queryRaw.bind(queries) as SqlTag;

/** What to tell a sender whose request named a row that was deleted meanwhile, by the foreign key. */
type MissingRow = (foreignKey: string) => Refused;

/** Only the driver in use is loaded. */
export async function connect(settings: Settings, clock: Clock): Promise<Connection> {
  return settings.DATABASE_URL
    ? (await import('./postgres')).connectToPostgres(settings.DATABASE_URL)
    : (await import('./embedded/embedded')).Embedded.open(settings.DATA_DIR, clock);
}

/** The site's database. When it can't be read or written, queries are refused as `unavailable`. */
export class Database {
  static async open(
    settings: Settings,
    clock: Clock,
    missingRow: MissingRow = () => noSuchThing('thing'),
  ): Promise<Database> {
    const connection = await connect(settings, clock);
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
