import { DAY_MS } from '@turnstone/contracts';
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { HurryingClock } from '../../../test/hurrying-clock';
import { Site, siteForTests } from '../../../test/site';
import { tally } from '../../../test/tally';
import { readSettings } from '../../platform/settings/settings';
import { Dumper } from './dumper';
import { LOOK_EVERY_MS, NightlyBackupsService, RETRY_MS } from './nightly-backups.service';
import { restore } from './restore';
import { writeBackup } from './write-backup';

const options = { games: [tally], settings: { BACKUPS_KEPT: '2' } };
const site = siteForTests(options);
const logo = readFileSync('apps/web/public/icon-192.png');

const folder = () => join(site.storage.environment.DATA_DIR, 'backups');
const files = async () => (await readdir(folder())).sort();
const status = () => site.app.get(NightlyBackupsService).status();
const latest = async () => basename((await status()).last.file);

/** Leaps to the next time that the machine's clock shows this. */
function until(hour, minute = 0) {
  const next = new Date(site.clock.now());
  next.setHours(hour, minute);
  if (next <= site.clock.now()) next.setDate(next.getDate() + 1);
  return site.clock.advance(next - site.clock.now());
}

it('makes one soon after the first start, for its owner alone, and then one each night', async () => {
  expect([existsSync(folder()), await status()]).toEqual([
    false,
    { kept: 2, last: null, failure: null },
  ]);
  await until(12);
  const { last } = await status();
  const { mode, size } = await stat(last.file);
  expect([mode & 0o777, (await stat(folder())).mode & 0o777]).toEqual([0o600, 0o700]);
  expect(last).toMatchObject({ at: new Date(site.clock.now()).toISOString(), bytes: size });

  await until(3, 59);
  expect(await files()).toHaveLength(1);
  await until(4);
  await until(23);
  expect(await files()).toEqual([basename(last.file), await latest()]);
});

it('keeps the newest, clears its own drafts away, and deletes nothing else', async () => {
  const [oldest, newer] = await files();
  const others = [
    `${oldest}.keep`,
    `copy of ${oldest}`,
    'nightly-2001-01-01T040000Z-0ther517.backup',
    'turnstone-2001-01-01T040000Z.backup',
    `turnstone-2001-01-01T040000Z.backup.${randomUUID()}.partial`,
  ];
  for (const name of [...others, `${newer}.${randomUUID()}.partial`])
    await writeFile(join(folder(), name), '');

  await until(4);

  expect(await files()).toEqual([...others, newer, await latest()].sort());
  for (const name of others) await rm(join(folder(), name));
});

it('says that one failed, keeps the good ones, and tries again an hour later', async () => {
  const [kept, { last }] = [await files(), await status()];
  await rename(folder(), `${folder()}.away`);
  await writeFile(folder(), 'not a folder');

  await until(4);
  expect(await status()).toMatchObject({
    last,
    failure: { reason: expect.stringContaining('ENOTDIR') },
  });
  expect(site.logs.splice(0)).toEqual([expect.stringContaining('The nightly backup failed')]);

  await rm(folder());
  await rename(`${folder()}.away`, folder());
  await site.clock.advance(RETRY_MS - LOOK_EVERY_MS);
  expect(await files()).toEqual(kept);
  await site.clock.advance(LOOK_EVERY_MS);
  expect([await files(), (await status()).failure]).toEqual([[kept[1], await latest()], null]);
});

it('begins none that would fill the disk', async () => {
  const { nightlyBackup } = site.database.prisma;
  const kept = await files();
  await nightlyBackup.updateMany({ data: { bytes: 1e15 } });

  await until(4);

  expect((await status()).failure.reason).toMatch(/has \d+ MB free, and a backup needs/);
  expect(await files()).toEqual(kept);
  await nightlyBackup.updateMany({ data: { bytes: 1 } });
});

it.each([
  ['fails', (draft) => Promise.reject(new Error('ENOSPC', { cause: draft.write('half') }))],
  ['ends early', (draft) => new Promise((resolve) => draft.end('half', resolve))],
])('leaves nothing of a file whose writing %s', async (_, fill) => {
  const kept = await files();

  await expect(writeBackup(join(folder(), 'new'), fill)).rejects.toThrow(/ENOSPC|not a Turnstone/);

  expect(await files()).toEqual(kept);
});

it('is not put off by a clock that was once far ahead', async () => {
  const ahead = new Date(site.clock.now() + 1000 * DAY_MS);
  await site.database.prisma.nightlyBackup.updateMany({ data: { madeAt: ahead, triedAt: ahead } });

  await site.clock.advance(LOOK_EVERY_MS);

  expect((await status()).last.at).toBe(new Date(site.clock.now()).toISOString());
});

(process.env.TEST_DATABASE_URL ? it : it.skip)('is made by one of several nodes', async () => {
  const other = await new Site({ ...options, storage: site.storage }).start();
  const night = site.clock.now() + DAY_MS;
  const [, newer] = await files();

  // A second apart, so that two backups would have two names.
  await Promise.all(
    [site, other].map(({ clock }, index) => clock.advance(night + 1000 * index - clock.now())),
  );

  await other.close();
  expect(await files()).toEqual([newer, await latest()]);
});

it('gives way to a stop, is caught up after it, and restores from within DATA_DIR', async () => {
  const [ann] = await site.members('Ann');
  await site.database.prisma.club.create({ data: { id: 1, revision: 1, name: 'Ours', logo } });
  const kept = await files();
  const dumper = site.app.get(Dumper);
  const dump = dumper.dump.bind(dumper);
  const begun = new Promise((resolve) => (dumper.dump = (draft) => dump(draft, resolve())));
  const night = until(4);
  await begun;
  await site.stop();
  await night;
  expect(await files()).toEqual(kept);

  const elsewhere = join(site.storage.environment.DATA_DIR, 'elsewhere');
  await site.start({ settings: { BACKUP_DIR: elsewhere } });
  await site.clock.advance(LOOK_EVERY_MS);
  const file = join(elsewhere, await latest());
  await site.database.prisma.club.deleteMany();
  await site.stop();

  const settings = readSettings(site.storage.environment);
  await restore(settings, file, { replace: true, clock: new HurryingClock(site.clock) });

  await site.start();
  const club = await ann.call('GET /api/club');
  const served = await (await fetch(site.url + club.logo.url)).arrayBuffer();
  expect([club.name, Buffer.from(served)]).toEqual(['Ours', logo]);
  expect((await ann.call('GET /api/me')).user.name).toBe('Ann');
});
