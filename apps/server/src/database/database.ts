import { Logger } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import { Refused, unavailable } from '../problems/refused';
import type { Settings } from '../settings';
import type { Clock } from '../time/clock';
import type { Connection } from './connection';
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
  private readonly logger = new Logger('Database');
  private readonly secrets = new Map<string, string>();
  private readonly texts = new WeakMap<TemplateStringsArray, string>();
  private lastFailure: string | undefined;

  private constructor(readonly connection: Connection) {
    const client = new PrismaClient({
      adapter: connection.adapter,
      transactionOptions: { maxWait: 30_000, timeout: 30_000 },
    });
    this.prisma = client.$extends({
      query: {
        $allOperations: ({ args, query }) =>
          query(args).catch((error: unknown) => {
            throw isOurMistake(error) ? error : this.away(error);
          }),
      },
    }) as unknown as PrismaClient;
  }

  /** Goes straight to the driver, for the few queries of every move and visit: Prisma doubles their cost. */
  readonly ask: Ask = async <Row>(sql: TemplateStringsArray, ...values: unknown[]) => {
    const text =
      this.texts.get(sql) ?? sql.reduce((text, part, index) => `${text}$${index}${part}`);
    this.texts.set(sql, text);
    try {
      return (await this.connection.prepared(text, values)).rows as Row[];
    } catch (error) {
      throw this.away(error);
    }
  };

  /** `work` must use only the queries that it is given: the embedded database has one session. */
  async transaction<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value> {
    let ownError: unknown;
    try {
      return await this.prisma.$transaction((queries) =>
        work(queries).catch((error: unknown) => {
          ownError = error;
          throw error;
        }),
      );
    } catch (error) {
      throw error === ownError ? error : this.away(error);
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

  private away(error: unknown): Refused {
    // Prisma's last line is the cause. The lines before it may quote data.
    const failure = String(error).trim().split('\n').at(-1);
    if (failure !== this.lastFailure) this.logger.warn(failure);
    this.lastFailure = failure;
    return unavailable('the database is not available', error);
  }
}

export function isDuplicate(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002';
}

function isOurMistake(error: unknown): boolean {
  return isDuplicate(error) || error instanceof Prisma.PrismaClientValidationError;
}
