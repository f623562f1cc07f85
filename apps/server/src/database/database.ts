import { Logger } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import { Refused, unavailable } from '../problems/refused';
import type { Settings } from '../settings';
import type { Clock } from '../time/clock';
import type { Connection, Prepared } from './connection';
import { Prisma, PrismaClient } from './generated/client';
import { Migrations } from './migrations';

export type Queries = Prisma.TransactionClient;

/** A tag for SQL. What is put into the template goes to the database as parameters. */
export type Ask = <Row>(sql: TemplateStringsArray, ...values: unknown[]) => Promise<Row[]>;

export const askIn = (queries: Queries) => queries.$queryRaw.bind(queries) as Ask;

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
  readonly ask: Ask;
  private readonly logger = new Logger('Database');
  private readonly secrets = new Map<string, string>();
  private readonly texts = new WeakMap<TemplateStringsArray, string>();
  private lastFailure: string | undefined;

  private constructor(readonly connection: Connection) {
    this.ask = this.askThrough(connection.prepared);
    const client = new PrismaClient({
      adapter: connection.adapter,
      // Prisma plans a query anew for each site time in it, and keeps the plan. So sweeps use `ask`.
      queryPlanCacheMaxSize: 250,
      transactionOptions: { maxWait: 30_000, timeout: 30_000 },
    });
    this.prisma = client.$extends({
      query: { $allOperations: ({ args, query }) => query(args).catch(this.failed) },
    }) as unknown as PrismaClient;
  }

  /** `work` must use only the queries that it is given: the embedded database has one session. */
  transaction<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value> {
    return this.atomically((step) => this.prisma.$transaction(step), work);
  }

  /** A `transaction` that goes straight to the driver, like `ask`. */
  askTogether<Value>(work: (ask: Ask) => Promise<Value>): Promise<Value> {
    return this.atomically(
      (step) => this.connection.preparedTogether(step),
      (prepared: Prepared) => work(this.askThrough(prepared)),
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

  private askThrough(prepared: Prepared): Ask {
    return async <Row>(sql: TemplateStringsArray, ...values: unknown[]) => {
      const text =
        this.texts.get(sql) ?? sql.reduce((text, part, index) => `${text}$${index}${part}`);
      this.texts.set(sql, text);
      return (await prepared(text, values).catch(this.failed)).rows as Row[];
    };
  }

  /** What `work` throws is passed on as it is. Any other failure is one to begin or to commit. */
  private async atomically<Handle, Value>(
    transact: (step: (handle: Handle) => Promise<Value>) => Promise<Value>,
    work: (handle: Handle) => Promise<Value>,
  ): Promise<Value> {
    let ownError: unknown;
    try {
      return await transact((handle) =>
        work(handle).catch((error: unknown) => {
          ownError = error;
          throw error;
        }),
      );
    } catch (error) {
      throw error === ownError ? error : this.away(error);
    }
  }

  private readonly failed = (error: unknown): never => {
    throw isOurMistake(error) ? error : this.away(error);
  };

  private away(error: unknown): Refused {
    // Prisma's last line is the cause. The lines before it may quote data.
    const failure = String(error).trim().split('\n').at(-1);
    if (failure !== this.lastFailure) this.logger.warn(failure);
    this.lastFailure = failure;
    return unavailable('the database is not available', error);
  }
}

/** Prisma's code for it, and PostgreSQL's own. */
const DUPLICATE: unknown[] = ['P2002', '23505'];

export function isDuplicate(error: unknown): boolean {
  return DUPLICATE.includes((error as { code?: unknown } | undefined)?.code);
}

function isOurMistake(error: unknown): boolean {
  return isDuplicate(error) || error instanceof Prisma.PrismaClientValidationError;
}
