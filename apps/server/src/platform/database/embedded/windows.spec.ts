import { jest } from '@jest/globals';
import { Logger } from '@nestjs/common';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { fillTheLog } from '../../../../test/busy-log';
import { ManualClock } from '../../../../test/manual-clock';
import { backUp } from '../../../features/backup/back-up';
import { readSettings } from '../../settings/settings';
import { Database } from '../database';
import { BASELINE_WEBASSEMBLY } from '../webassembly';
import { databaseIn } from './data-directory';
import { UPKEEP_MS } from './upkeep';

// The life of one database under the rules of Windows. Each test goes on from the last.

const clock = new ManualClock();
const folder = fs.mkdtempSync(join(tmpdir(), 'turnstone-windows-'));
const [first, killed] = [join(folder, 'first'), join(folder, 'killed')];
const complaints = [];
/** The files whose sync was refused, and those of them that have not been synced since. */
const [refused, unsynced] = [new Set(), new Set()];
let database: Database;

const open = (DATA_DIR) => Database.open(readSettings({ DATA_DIR }), clock);
const store = (name) => database.prisma.secret.create({ data: { name, value: '' } });
const denial = (code = 'EPERM') => Object.assign(new Error(code), { code });

function syncOnlyWritableHandles() {
  const { openSync, fsyncSync, constants } = fs;
  const handles = new Map();
  jest.spyOn(fs, 'openSync').mockImplementation((path, flags, mode) => {
    const descriptor = openSync(path, flags, mode);
    const isWritable =
      typeof flags === 'number' ? flags & (constants.O_WRONLY | constants.O_RDWR) : flags !== 'r';
    handles.set(descriptor, { path: resolve(String(path)), isWritable });
    return descriptor;
  });
  jest.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    const { path, isWritable } = handles.get(descriptor);
    if (!isWritable) {
      if (fs.fstatSync(descriptor).isFile()) for (const set of [refused, unsynced]) set.add(path);
      throw denial();
    }
    fsyncSync(descriptor);
    unsynced.delete(path);
  });
}

/** As a virus scanner does, by holding what is new open for a moment. */
function refuseFirstRenameOfDrafts() {
  const { renameSync } = fs;
  const tried = new Set();
  jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (!/\.(draft-\w+|partial)$/.test(String(from)) || tried.has(from))
      return renameSync(from, to);
    tried.add(from);
    throw denial();
  });
}

beforeAll(() => {
  BASELINE_WEBASSEMBLY.forEach((flag) => setFlagsFromString(flag));
  const complain = (message) => complaints.push(message);
  Logger.overrideLogger({ log: () => undefined, warn: complain, error: complain });
  syncOnlyWritableHandles();
  refuseFirstRenameOfDrafts();
});
afterAll(() => {
  jest.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

it('is created, and takes writes before and after its upkeep', async () => {
  database = await open(first);
  await store('before');
  await fillTheLog(database);

  await clock.advance(UPKEEP_MS);

  await store('after');
  expect(complaints).toEqual([]);
});

it('recovers from a kill, and syncs the files that it opened only to read', async () => {
  // The files of a database that is open are what a kill would leave.
  fs.cpSync(databaseIn(first), databaseIn(killed), { recursive: true });
  await database.close();

  database = await open(killed);

  const secrets = await database.prisma.secret.findMany();
  expect(secrets.map(({ name }) => name).sort()).toEqual(['after', 'before']);
  expect(refused).toContain(join(databaseIn(killed), 'PG_VERSION'));
  expect([...unsynced]).toEqual([]);
});

it.each(['EIO', 'EPERM'])('confirms no commit whose own sync fails with %s', async (code) => {
  await database.prisma.secret.count();
  jest.mocked(fs.fsyncSync).mockImplementationOnce(() => {
    throw denial(code);
  });

  await expect(store(code)).rejects.toMatchObject({ status: 503 });
});

it('is backed up', async () => {
  await database.close();

  await backUp(readSettings({ DATA_DIR: killed }), join(folder, 'a.backup'));

  expect(fs.readdirSync(folder).sort()).toEqual(['a.backup', 'first', 'killed']);
});
