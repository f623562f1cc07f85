import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { playOn } from '../../../test/playing';
import { Site, siteForTests } from '../../../test/site';
import { newStorage } from '../../../test/storage';
import { verdictOn } from '../../../test/verdict';
import { Dumper } from '../../features/backup/dumper';
import { restore } from '../../features/backup/restore';
import { readSettings } from '../../platform/settings/settings';
import { RETURN_MS, SiteTime } from '../../platform/site-time/site-time';
import { ARCHIVE_EVERY_MS } from './archiver';
import { archiveSteps } from './steps.repository';
import { TableStore } from './table-store';

const site = siteForTests();
const rowsOf = (tableId) =>
  Promise.all(
    ['step', 'archive'].map((model) => site.database.prisma[model].count({ where: { tableId } })),
  );

it('leaves all that can be read of a game as it was, and running games alone', async () => {
  const [ann, bob] = await site.guests('Ann', 'Bob');
  const [id, running] = [
    await site.table('underlings', [ann, bob]),
    await site.table('underlings', [ann, bob]),
  ];
  await playOn(id, [ann, bob], { until: ({ seq }) => seq === 110 });
  await ann.command(id, 'resign', { commandId: 'enough' });
  const readAll = () => {
    site.app.get(TableStore).forget(id);
    return Promise.all([
      ann.look(id).then(({ view, result }) => [view, result]),
      ann.at(id, 'GET /api/tables/:id/export'),
      ann.call('GET /api/tables/:id/log', { params: { id, before: 105 } }),
      ...[1, 49, 50, 51, 111].map((seq) =>
        ann.call('GET /api/tables/:id/moments/:seq', { params: { id, seq } }),
      ),
      ann.command(id, 'resign', { commandId: 'enough' }),
    ]);
  };
  const before = await readAll();

  await site.clock.advance(ARCHIVE_EVERY_MS);

  expect([await rowsOf(id), await rowsOf(running)]).toEqual([
    [0, 3],
    [1, 0],
  ]);
  expect(await readAll()).toEqual(before);
});

it('takes no late step from a node that still thinks that the game is running', async () => {
  const [ann, bob] = await site.guests('Ann', 'Bob');
  const id = await site.table('up-and-down', [ann, bob]);
  const tables = site.app.get(TableStore);
  const stale = await tables.read(id);
  await ann.command(id, 'resign');
  await site.clock.advance(ARCHIVE_EVERY_MS);
  tables.forget(id);
  tables.remember(stale);

  expect(await verdictOn(bob.command(id, 'offer-end'))).toBe('409 game-over');

  expect([await rowsOf(id), (await bob.look(id)).status]).toEqual([[0, 1], 'finished']);
});

it('archives a long game in pieces, and a backup between two of them holds it whole', async () => {
  const [ann, bob] = await site.guests('Ann', 'Bob');
  const id = await site.table('up-and-down', [ann, bob]);
  for (let step = 2; step < 258; step++)
    await ann.command(id, step % 2 ? 'decline-end' : 'offer-end');
  await ann.command(id, 'resign');
  const exportFrom = (place) => place.visitor.at(id, 'GET /api/tables/:id/export');
  const record = await exportFrom(site);
  const storage = await newStorage();
  const file = join(storage.environment.DATA_DIR, 'backup');

  await archiveSteps(site.database.sql, site.app.get(SiteTime).now(), { games: 2, blocks: 3 });

  expect([await rowsOf(id), await exportFrom(site)]).toEqual([[149, 3], record]);
  await site.app.get(Dumper).dump(createWriteStream(file));
  await restore(readSettings(storage.environment), file);
  const copy = await new Site({ storage, clock: site.clock }).start();
  await site.clock.advance(RETURN_MS);
  const restored = [
    await exportFrom(copy),
    await copy.database.prisma.step.count({ where: { tableId: id } }),
  ];
  await copy.close().then(storage.remove);
  expect([restored, await rowsOf(id)]).toEqual([
    [record, 0],
    [0, 6],
  ]);
});
