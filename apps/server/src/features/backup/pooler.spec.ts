import { join } from 'node:path';
import { HurryingClock } from '../../../test/hurrying-clock';
import { playOn } from '../../../test/playing';
import { poolerBefore } from '../../../test/pooler';
import { Site } from '../../../test/site';
import { postgresStorage } from '../../../test/storage';
import { readSettings } from '../../platform/settings/settings';
import { backUp } from './back-up';
import { restore } from './restore';

const serverUrl = process.env.TEST_DATABASE_URL;

// Each test goes on from where the last one left the site.
(serverUrl ? describe : describe.skip).each([1, 3])('behind a pooler of %i', (connections) => {
  let [storage, pooler, settings, site, file, ann, bob, id] = [];
  const restoring = () =>
    restore(settings, file, { replace: true, clock: new HurryingClock(site.clock) });
  const playUntil = (last) => playOn(id, [ann, bob], { until: ({ seq }) => seq === last });

  beforeAll(async () => {
    storage = await postgresStorage(serverUrl);
    pooler = await poolerBefore(storage.environment.DATABASE_URL, connections);
    const environment = { ...storage.environment, DATABASE_URL: pooler.url };
    [settings, file] = [readSettings(environment), join(environment.DATA_DIR, 'a.backup')];
    site = await new Site({ storage: { ...storage, environment } }).start();
  });
  afterAll(async () => {
    await site.close();
    await pooler.close();
    await storage.remove();
  });

  it('a site takes moves', async () => {
    [ann, bob] = await site.guests('Ann', 'Bob');
    id = await site.table('up-and-down', [ann, bob]);

    expect((await playUntil(9)).seq).toBe(9);
    expect(site.logs).toEqual([]);
  });

  it('a backup is whole', async () => {
    const { rows } = await backUp(settings, file);

    expect(Object.fromEntries(rows)).toMatchObject({ Player: 2, Table: 1, Seat: 2, Step: 9 });
  });

  it('a restore is refused while the site runs', async () => {
    await playUntil(12);

    await expect(restoring()).rejects.toThrow('Stop it first');

    expect((await playUntil(13)).seq).toBe(13);
  });

  it('and while the time that the site writes stands still, after an outage', async () => {
    await site.database.prisma.uptime.updateMany({ data: { aliveAt: 0 } });
    await site.restart();

    await expect(restoring()).rejects.toThrow('Stop it first');
  });

  it('a restore goes ahead once the site has stopped', async () => {
    await site.stop();

    await restoring();

    await site.start();
    expect((await ann.look(id)).seq).toBe(9);
  });
});
