import { Logger } from '@nestjs/common';
import {
  noSuchPlayer,
  noSuchTable,
  noSuchThing,
  notSignedIn,
  Refused,
  unavailable,
} from '@turnstone/contracts';
import { randomBytes } from 'node:crypto';
import type { Clock } from '../clock';
import type { Settings } from '../settings';
import type { Connection, Prepared } from './connection';
import { brokenReference, causeOf, isCollision, isDuplicate, isOutage } from './failures';
import { PrismaClient, type Prisma } from './generated/client';
import { Migrations } from './migrations';

/** Of a transaction that keeps colliding with others. */
const MOST_TRIES = 3;

export type Queries = Prisma.TransactionClient;

/** A tag for SQL. What is put into the template goes to the database as parameters. */
export type SqlTag = <Row>(parts: TemplateStringsArray, ...values: unknown[]) => Promise<Row[]>;

export const sqlIn = (queries: Queries) => queries.$queryRaw.bind(queries) as SqlTag;

/** Only the driver in use is loaded. */
export async function connect(settings: Settings, clock: Clock): Promise<Connection> {
  return settings.DATABASE_URL
    ? (await import('./postgres')).connectToPostgres(settings.DATABASE_URL)
    : (await import('./embedded/embedded')).Embedded.open(settings.DATA_DIR, clock);
}

/** The site's database. When it can't be read or written, queries are refused as `unavailable`. */
export class Database {
  static async open(settings: Settings, clock: Clock): Promise<Database> {
    const connection = await connect(settings, clock);
    try {
      await connection.transaction((sql) => new Migrations(sql).apply());
    } catch (error) {
      await connection.close();
      throw error;
    }
    return new Database(connection);
  }

  readonly prisma: PrismaClient;
  /** Goes straight to the driver, for the queries of every move, visit and new game: Prisma doubles their cost. */
  readonly sql: SqlTag;
  /** Like `sql`, ahead of all readers: for storing steps, and finding who sent one. */
  readonly urgentSql: SqlTag;
  private readonly logger = new Logger('Database');
  private readonly secrets = new Map<string, string>();
  private readonly texts = new WeakMap<TemplateStringsArray, string>();
  private lastFailure: string | undefined;

  private constructor(readonly connection: Connection) {
    this.sql = this.tagFor(connection.prepared);
    this.urgentSql = this.tagFor(connection.urgent);
    const client = new PrismaClient({
      adapter: connection.adapter,
      // Prisma plans a query anew for each site time in it, and keeps the plan. So sweeps use `sql`.
      queryPlanCacheMaxSize: 250,
      transactionOptions: { maxWait: 30_000, timeout: 30_000 },
    });
    this.prisma = client.$extends({
      query: { $allOperations: ({ args, query }) => query(args).catch(this.failed) },
    }) as unknown as PrismaClient;
  }

  /**
   * `work` must use only the queries that it is given: the embedded database has one session. After a
   * deadlock it is run again.
   */
  transaction<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value> {
    return this.atomically((step) => this.prisma.$transaction(step), work);
  }

  /** A `transaction` that goes straight to the driver, like `sql`. */
  sqlTransaction<Value>(work: (sql: SqlTag) => Promise<Value>): Promise<Value> {
    return this.atomically(
      (step) => this.connection.preparedTogether(step),
      (prepared: Prepared) => work(this.tagFor(prepared)),
    );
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

  /** What `work` throws is passed on as it is. Any other failure is one to begin or to commit. */
  private async atomically<Handle, Value>(
    transact: (step: (handle: Handle) => Promise<Value>) => Promise<Value>,
    work: (handle: Handle) => Promise<Value>,
  ): Promise<Value> {
    for (let tries = 1; ; tries++) {
      let ownError: unknown;
      try {
        return await transact((handle) =>
          work(handle).catch((error: unknown) => {
            ownError = error;
            throw error;
          }),
        );
      } catch (error) {
        const failure = error === ownError ? error : this.explained(error);
        const collided = failure instanceof Refused && isCollision(failure.cause);
        if (!collided || tries === MOST_TRIES) throw failure;
      }
    }
  }

  private readonly failed = (error: unknown): never => {
    throw this.explained(error);
  };

  private explained(error: unknown): Error {
    const reference = brokenReference(error);
    if (reference) return goneMeanwhile(reference);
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

/** What a request named was deleted while the request was under way. */
function goneMeanwhile(foreignKey: string): Refused {
  if (foreignKey.endsWith('_tableId_fkey')) return noSuchTable();
  if (foreignKey.endsWith('_sessionId_fkey')) return notSignedIn();
  return /_(message|outlet|notification)Id_fkey$/.test(foreignKey)
    ? noSuchThing('thing')
    : noSuchPlayer();
}
