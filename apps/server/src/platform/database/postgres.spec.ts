import { Logger } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { poolerBefore } from '../../../test/pooler';
import { postgresStorage, type Storage } from '../../../test/storage';
import { TcpProxy } from '../../../test/tcp-proxy';
import { connectToPostgres } from './postgres';

const SILENCE_MS = 3000;
const serverUrl = process.env.TEST_DATABASE_URL;

(serverUrl ? describe : describe.skip)('a connection to PostgreSQL', () => {
  const leftOpen = new Set<{ close(): unknown }>();
  let storage: Storage;

  beforeAll(async () => {
    Logger.overrideLogger(false);
    storage = await postgresStorage(serverUrl);
  });
  afterAll(async () => {
    for (const open of leftOpen) await open.close();
    await storage.remove();
  });

  async function connect(silenceMs = SILENCE_MS) {
    const url = new URL(storage.environment.DATABASE_URL);
    const network = await TcpProxy.before({ url: url.href, leftOpen });
    url.host = new URL(network.url).host;
    const connection = await connectToPostgres(url.href, silenceMs);
    leftOpen.add(connection);
    return { connection, network };
  }

  it.concurrent('is given up when it falls silent, and replaced', async () => {
    const { connection, network } = await connect();
    const ask = () => connection.prepared('SELECT 1 AS one', []);

    network.fault = 'drops-everything';
    await expect(ask()).rejects.toThrow('has stopped answering');
    network.fault = 'none';

    expect((await ask()).rows).toEqual([{ one: 1 }]);
  });

  it.concurrent('is given up in one of Prisma’s transactions too', async () => {
    const { connection, network } = await connect();
    const adapter = await connection.adapter.connect();
    const query = { sql: 'SELECT 1', args: [], argTypes: [] };
    const transaction = await adapter.startTransaction();

    network.fault = 'drops-everything';
    await expect(transaction.queryRaw(query)).rejects.toThrow('has stopped answering');
    await transaction.rollback();
    network.fault = 'none';

    expect((await adapter.queryRaw(query)).rows).toEqual([[1]]);
  });

  it.concurrent('loses its locks when its node vanishes', async () => {
    const [lost, other] = [await connect(), await connect(60_000)];
    const lock = 'SELECT 1 AS held FROM pg_advisory_xact_lock(1)';

    const transaction = await (await lost.connection.adapter.connect()).startTransaction();
    const run = (sql) => transaction.queryRaw({ sql, args: [], argTypes: [] });
    await run(lock);

    lost.network.fault = 'drops-everything';

    expect((await other.connection.prepared(lock, [])).rows).toEqual([{ held: 1 }]);
    await expect(run('COMMIT')).rejects.toThrow(/not queryable|has stopped answering/);
    await transaction.rollback();
  });

  it.concurrent('prepares its statements', async () => {
    const { connection } = await connect();
    const query = 'SELECT statement FROM pg_prepared_statements';

    expect((await connection.prepared(query, [])).rows).toEqual([{ statement: query }]);
  });

  it.concurrent(
    'limits each transaction’s silence behind a pooler, and no one else’s',
    async () => {
      const pooler = await poolerBefore(storage.environment.DATABASE_URL);
      const connection = await connectToPostgres(pooler.url, 60_000);
      leftOpen.add(connection).add(pooler);
      const adapter = await connection.adapter.connect();
      const sql = `SELECT current_setting('idle_in_transaction_session_timeout') AS "limit"`;
      const inPrismas = async () => {
        const transaction = await adapter.startTransaction();
        const { rows } = await transaction.queryRaw({ sql, args: [], argTypes: [] });
        await transaction.executeRaw({ sql: 'COMMIT', args: [], argTypes: [] });
        await transaction.commit();
        return rows[0][0];
      };
      const ask = async (prepared) => (await prepared(sql, [])).rows[0].limit;
      const limits = [];

      for (const way of [inPrismas, () => ask(connection.prepared)]) {
        limits.push([await way(), await way(), await way()].join());
      }

      expect(limits).toEqual(['1min,1min,1min', '0,0,0']);
    },
  );

  it.concurrent('may be silent for longer in a migration or a backup', async () => {
    const { connection } = await connect();

    const { rows } = await connection.transaction(async (sql) => {
      await sleep(SILENCE_MS + 500);
      return sql('SELECT 1 AS one');
    });

    expect(rows).toEqual([{ one: 1 }]);
  });
});
