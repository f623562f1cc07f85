import { Logger } from '@nestjs/common';
import { ManualClock } from '../../../test/manual-clock';
import { LATEST_FORMAT, withLaterMigrations } from '../../../test/migration-folder';
import { newStorage, type Storage } from '../../../test/storage';
import { CannotStart, readSettings } from '../settings/settings';
import { connect, Database, Duplicate } from './database';
import { Migrations } from './migrations';

let storage: Storage;
let database: Database;

const open = () => Database.open(readSettings(storage.environment), new ManualClock());
const run = async (script: string) =>
  (await database.connection.transaction((sql) => sql(script))).rows;

beforeAll(async () => {
  Logger.overrideLogger(false);
  storage = await newStorage();
  database = await open();
});
// The last test closes the database.
afterAll(() => storage.remove());

it('stores a time as it is, whatever the database’s own time zone', async () => {
  const expiresAt = new Date('2030-01-01T12:00Z');

  await database.prisma.invite.create({ data: { hash: 'time', usesLeft: 1, expiresAt } });

  expect(await run('SELECT "expiresAt" FROM "Invite"')).toEqual([{ expiresAt }]);
});

describe('a transaction', () => {
  const data = { name: 'pending', value: '' };
  const stored = () => database.prisma.secret.count({ where: data });

  it('is refused if only its COMMIT fails', async () => {
    await run('CREATE TABLE late (id int UNIQUE DEFERRABLE INITIALLY DEFERRED)');
    let reachedCommit = false;

    const transaction = database.transaction(async (queries) => {
      await queries.secret.create({ data });
      await queries.$executeRaw`INSERT INTO late VALUES (1), (1)`;
      reachedCommit = true;
    });

    await expect(transaction).rejects.toBeInstanceOf(Duplicate);
    expect([reachedCommit, await stored()]).toEqual([true, 0]);
  });

  it('runs nothing after its end, as the rest of a call that has timed out', async () => {
    const transaction = await (await database.connection.adapter.connect()).startTransaction();
    const execute = (sql) => transaction.executeRaw({ sql, args: [], argTypes: [] });
    await execute('ROLLBACK');

    const late = execute(`INSERT INTO "Secret" VALUES ('pending', '')`);

    await expect(late.finally(() => transaction.rollback())).rejects.toThrow('has ended');
    expect(await stored()).toBe(0);
  });

  it('that is rolled back takes nobody else’s write with it', async () => {
    const failure = new Error('changed its mind');
    let other: Promise<string>;

    const transaction = database.transaction(async ({ secret }) => {
      await secret.create({ data });
      other = database.secret('other');
      throw failure;
    });

    await expect(transaction).rejects.toBe(failure);
    expect(await stored()).toBe(0);
    expect(await other).toBe(await database.secret('other'));
  });
});

describe('migrations', () => {
  const addNotes = 'CREATE TABLE note (text text); INSERT INTO note VALUES (1);';
  const format = () => database.connection.transaction((sql) => new Migrations(sql).storedFormat());
  const migrate = (...scripts: string[]) =>
    withLaterMigrations(scripts, (folder) =>
      database.connection.transaction((sql) => new Migrations(sql, folder).apply()),
    );

  it('are all rolled back if one is bad', async () => {
    await expect(migrate(addNotes, 'DROP TABLE "Step" CASCADE; SELECT nonsense')).rejects.toThrow(
      /was not changed: column "nonsense" does not exist/,
    );

    expect(await format()).toBe(LATEST_FORMAT);
    expect(await run(`SELECT to_regclass('note') AS note`)).toEqual([{ note: null }]);
    expect(await database.prisma.step.count()).toBe(0);
  });

  it('are applied once, though nodes start together', async () => {
    await Promise.all([migrate(addNotes), migrate(addNotes), migrate(addNotes)]);

    expect(await format()).toBe(LATEST_FORMAT + 1);
    expect(await run('SELECT * FROM note')).toHaveLength(1);
  });

  it('refuse a file that was edited after it had been applied', async () => {
    await expect(migrate(`${addNotes} SELECT 1;`, 'DROP TABLE note')).rejects.toThrow(
      `migration ${LATEST_FORMAT + 1} was edited`,
    );

    expect(await format()).toBe(LATEST_FORMAT + 1);
  });

  it('don’t mind the line endings of a checkout on Windows', async () => {
    await migrate(addNotes, 'SELECT 1;\nSELECT 2;\n');

    await migrate(addNotes, 'SELECT 1;\r\nSELECT 2;\r\n');
  });

  it('leave newer data untouched, and say what to do', async () => {
    const history = await run('SELECT * FROM schemaversion ORDER BY version');
    await database.close();

    const refusal = await open().catch((error: unknown) => error);

    const connection = await connect(readSettings(storage.environment), new ManualClock());
    const { rows } = await connection
      .transaction((sql) => sql('SELECT * FROM schemaversion ORDER BY version'))
      .finally(() => connection.close());
    expect(rows).toEqual(history);
    expect(refusal).toBeInstanceOf(CannotStart);
    expect(String(refusal)).toContain(
      `newer Turnstone (format ${LATEST_FORMAT + 2}; this one reads up to ${LATEST_FORMAT})`,
    );
  });
});
