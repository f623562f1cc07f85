import { jest } from '@jest/globals';
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { bearer, http } from '../../../test/by-hand';
import { HurryingClock } from '../../../test/hurrying-clock';
import { LATEST_FORMAT, withLaterMigrations } from '../../../test/migration-folder';
import type { Person } from '../../../test/person';
import { Site } from '../../../test/site';
import { embeddedStorage, newStorage, type Storage } from '../../../test/storage';
import { count, tally } from '../../../test/tally';
import { connect } from '../../platform/database/database';
import { findPass, OPERATOR_HEADER } from '../../platform/operator/operator-pass';
import { readSettings, type Settings } from '../../platform/settings/settings';
import { backUp } from './back-up';
import { inspect } from './backup-file';
import { Dumper } from './dumper';
import { restore } from './restore';

// The site is always embedded. With TEST_DATABASE_URL its data moves to PostgreSQL, and back.

const AWKWARD_NAME = `"O'Ha\\ra", (山田) {😀}`;
const credentials = { name: AWKWARD_NAME, password: 'correct horse' };
let [home, elsewhere]: Storage[] = [];
let site: Site;
let [ann, bob]: Person[] = [];
let [folder, id]: string[] = [];

const settingsOf = (storage: Storage): Settings => readSettings(storage.environment);
const path = (name: string) => join(folder, name);
const linesOf = async (name: string) =>
  gunzipSync(await readFile(path(name)))
    .toString()
    .trimEnd()
    .split('\n');
/** Without the time of the backup, and the uptime that a running site changes. */
const dataIn = async (name: string) =>
  (await linesOf(name)).slice(1).filter((line) => !line.startsWith('"(1,'));

async function rewritten(change: (lines: string[]) => string[]): Promise<string> {
  await writeFile(path('changed'), gzipSync(change(await linesOf('running')).join('\n')));
  return path('changed');
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'turnstone-backups-'));
  [home, elsewhere] = [await embeddedStorage(), await newStorage()];
  site = await new Site({ games: [tally], storage: home }).start();
  await site.visitor.call('POST /api/accounts', { body: credentials });
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('tally', [ann, bob]);
  await ann.move(id, count);
});

afterAll(async () => {
  await site.close();
  await Promise.all([home.remove(), elsewhere.remove(), rm(folder, { recursive: true })]);
});

describe('a backup of a running site', () => {
  it('holds the moment that it began, while play goes on', async () => {
    const chunks: Buffer[] = [];
    const play = async () => {
      await site.table('tally', [bob, await site.guest('Late')]);
      for (let move = 0; move < 2; move++) await ann.move(id, count);
    };
    const file = new Writable({
      write: (chunk, _, done) => (chunks.push(chunk) === 1 ? play().then(() => done()) : done()),
    });

    await site.app.get(Dumper).dump(file);

    await writeFile(path('moment'), Buffer.concat(chunks));
    const { rows } = await inspect(path('moment'));
    expect(Object.fromEntries(rows)).toMatchObject({ Player: 3, Table: 1, Seat: 2, Step: 2 });
    expect((await ann.look(id)).seq).toBe(4);
    expect(String(await readdir(home.environment.DATA_DIR))).not.toContain('draft');
  });

  it('is one file, for its owner alone', async () => {
    const { rows } = await backUp(settingsOf(home), path('running'));

    expect(rows.get('Step')).toBe(5);
    expect((await readdir(folder)).sort()).toEqual(['moment', 'running']);
    expect((await stat(path('running'))).mode & 0o777).toBe(0o600);
  });

  it('never takes the place of another file', async () => {
    await expect(backUp(settingsOf(home), path('running'))).rejects.toThrow('already exists');
  });

  it('leaves no file if it fails', async () => {
    jest.spyOn(site.app.get(Dumper), 'dump').mockRejectedValueOnce(new Error('No room'));

    await expect(backUp(settingsOf(home), path('failed'))).rejects.toThrow('broke the backup off');

    expect((await readdir(folder)).sort()).toEqual(['moment', 'running']);
  });

  it('is served only for the secret, which only the owner of DATA_DIR can read', async () => {
    const { DATA_DIR } = home.environment;
    const { secret } = findPass(DATA_DIR);
    const statusFor = async (headers: Record<string, string>) =>
      (await http(site, 'GET /api/backup', { headers })).status;

    expect(await statusFor({})).toBe(404);
    expect(await statusFor(bearer(ann.token))).toBe(404);
    expect(await statusFor({ [OPERATOR_HEADER]: secret.slice(1) })).toBe(404);
    expect((await stat(join(DATA_DIR, 'operator.json'))).mode & 0o777).toBe(0o600);
  });
});

it('makes no backup of a directory that has no database', async () => {
  const mistyped = readSettings({ DATA_DIR: path('typo') });

  await expect(backUp(mistyped, path('empty'))).rejects.toThrow('There is no database in');
});

describe('a file is refused with the cause', () => {
  const restoring = (file: string) => restore(settingsOf(elsewhere), file);
  const flipped = (bytes: Buffer) =>
    bytes.map((byte, at) => (at === bytes.length - 6 ? ~byte : byte));

  it.each([
    ['cut off', (whole: Buffer) => whole.subarray(0, -200), 'is cut short'],
    ['one byte short', (whole: Buffer) => whole.subarray(0, -1), 'is cut short'],
    ['empty', () => '', 'is cut short'],
    ['corrupted', flipped, 'is damaged'],
    ['an SQL dump', () => '-- PostgreSQL database dump\n', 'is not a Turnstone backup'],
    ['some other gzip', () => gzipSync('{"format":1}\n'), 'is not a Turnstone backup'],
  ])('if it is %s', async (_, spoil, cause) => {
    await writeFile(path('spoilt'), spoil(await readFile(path('running'))));

    await expect(restoring(path('spoilt'))).rejects.toThrow(cause);
  });

  it.each([
    ['its footer', (lines: string[]) => lines.slice(0, -1), 'is cut short'],
    [
      'a row',
      (lines: string[]) =>
        lines.toSpliced(lines.findIndex((line) => line.includes('"Step"')) + 1, 1),
      'is damaged: it has',
    ],
  ])('if it lacks %s', async (_, change, cause) => {
    await expect(restoring(await rewritten(change))).rejects.toThrow(cause);
  });

  it('if it is not there', async () => {
    await expect(restoring(path('absent'))).rejects.toThrow(/cannot be read: ENOENT/);
  });

  it('if it is from a newer Turnstone', async () => {
    const file = await rewritten(([header, ...rest]) => [
      JSON.stringify({ ...JSON.parse(header), format: LATEST_FORMAT + 1 }),
      ...rest,
    ]);

    await expect(restoring(file)).rejects.toThrow(`newer Turnstone (format ${LATEST_FORMAT + 1}`);
  });
});

describe('a restore', () => {
  const replacing = () => ({ replace: true, clock: new HurryingClock(site.clock) });

  it('brings a site to life elsewhere, and is refused while that runs', async () => {
    const before = await ann.look(id);
    await site.stop();

    await restore(settingsOf(elsewhere), path('running'));

    site = await new Site({ games: [tally], storage: elsewhere }).start();
    const { user } = await site.visitor.call('POST /api/sessions', { body: credentials });
    expect(user.name).toBe(AWKWARD_NAME);
    expect(await ann.via(site.url).look(id)).toEqual({ ...before, now: expect.any(Number) });
    await expect(restore(settingsOf(elsewhere), path('running'), replacing())).rejects.toThrow(
      'Stop it first',
    );
    await ann.via(site.url).move(id, count);
    await backUp(settingsOf(elsewhere), path('later'));
    await site.stop();
  });

  it('changes nothing unless it is asked to, or if it fails halfway', async () => {
    const orphaned = await rewritten((lines) =>
      lines.map((line, at) =>
        lines[at - 1] === '{"table":"Step"}' ? `"(x${line.slice(2)}` : line,
      ),
    );

    await expect(restore(settingsOf(home), path('later'))).rejects.toThrow(/Player.*--replace/);
    await expect(restore(settingsOf(home), orphaned, { replace: true })).rejects.toThrow(
      'violates foreign key',
    );

    await backUp(settingsOf(home), path('stopped'));
    expect(await dataIn('stopped')).toEqual(await dataIn('running'));
  });

  it('replaces data when asked, with every value as it was', async () => {
    await restore(settingsOf(home), path('later'), { replace: true });

    await backUp(settingsOf(home), path('back home'));
    expect((await dataIn('back home')).sort()).toEqual((await dataIn('later')).sort());
  });

  it('leaves the embedded database vacuumed, which would otherwise hold up its first moves', async () => {
    const storage = await embeddedStorage();
    await restore(settingsOf(storage), path('running'));

    const connection = await connect(settingsOf(storage), new HurryingClock());
    const { rows } = await connection
      .transaction((sql) => sql(`SELECT relallvisible FROM pg_class WHERE relname = 'Step'`))
      .finally(() => connection.close().then(() => storage.remove()));
    expect(rows).toEqual([{ relallvisible: 1 }]);
  });

  it('loads an older format as it was, and then migrates it', async () => {
    const later = ['ALTER TABLE "Player" ADD motto text; UPDATE "Player" SET motto = name'];

    await withLaterMigrations(later, (migrationsFolder) =>
      restore(settingsOf(elsewhere), path('running'), { ...replacing(), migrationsFolder }),
    );

    const connection = await connect(settingsOf(elsewhere), site.clock);
    const { rows } = await connection
      .transaction((sql) => sql('SELECT motto FROM "Player"'))
      .finally(() => connection.close());
    expect(rows).toContainEqual({ motto: AWKWARD_NAME });
  });
});

it('has no sequence in the schema, whose value a backup would not keep', async () => {
  expect(await readFile('prisma/schema.prisma', 'utf8')).not.toContain('autoincrement');
});
