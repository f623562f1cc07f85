import { startRedis } from '../../../../../tools/src/harness/redis';
import { Redis } from '../../platform/redis/redis';
import { BEAT_EVERY_MS, REPEAT_AFTER_MS, SharedPresence, SILENCE_MS } from './shared-presence';

// Redis is needed only where the tests have a PostgreSQL too.
(process.env.TEST_DATABASE_URL ? describe : describe.skip)(
  'what two nodes share of a table',
  () => {
    const annIsHere = { here: ['ann'], lastSeen: {} };
    const always = () => true;
    let [server, redis, one, other] = [];

    beforeAll(async () => {
      server = await startRedis();
      redis = await Redis.connect(server.url, 'site');
    });
    beforeEach(async () => {
      await redis.commands.flushall();
      [one, other] = [new SharedPresence(redis), new SharedPresence(redis)];
      await one.beat(0);
      await one.report('table', annIsHere, 0);
    });
    afterAll(async () => {
      redis.close();
      await server.program.end('SIGKILL');
    });

    it('holds while its node beats, and ends at its last beat', async () => {
      const last = 10 * BEAT_EVERY_MS;
      await one.beat(last);
      expect(await other.beat(last + SILENCE_MS)).toEqual([]);
      expect(await other.others('table')).toEqual([annIsHere]);

      const lost = await other.beat(last + SILENCE_MS + 1);

      expect(await other.others('table')).toEqual([{ here: [], lastSeen: { ann: last } }]);
      expect(await other.wasWatchedOn(lost, 'table')).toBe(true);
      expect(await other.wasWatchedOn(lost, 'another')).toBe(false);
      expect(await other.beat(last + 2 * SILENCE_MS)).toEqual([]);
    });

    it.each([
      ['after its last beat', () => one],
      ['before its first beat', () => new SharedPresence(redis)],
    ])('ends when its node is found dead, though it was reported %s', async (_, node) => {
      await node().report('another', annIsHere, 3000);
      const noticed = [];

      for (let now = 1; now < 2 * SILENCE_MS; now += BEAT_EVERY_MS) {
        const changed = await other.beat(now);
        if (await other.wasWatchedOn(changed, 'another'))
          noticed.push(await other.others('another'));
      }

      expect(noticed).toEqual([[{ here: [], lastSeen: { ann: 3000 } }]]);
    });

    it('holds again when its node comes back from a stall', async () => {
      await other.beat(2 * SILENCE_MS);
      await one.beat(2 * SILENCE_MS + 1);

      const changed = await other.beat(2 * SILENCE_MS + 2);

      expect(await other.wasWatchedOn(changed, 'table')).toBe(true);
      expect(await other.others('table')).toEqual([annIsHere]);
    });

    it('is reported again seldom, and only while it is watched', () => {
      expect(one.overdue(always, REPEAT_AFTER_MS - 1)).toEqual([]);
      expect(one.overdue(always, REPEAT_AFTER_MS)).toEqual(['table']);
      expect(one.overdue(() => false, REPEAT_AFTER_MS)).toEqual([]);
    });

    it('is reported again at once if Redis has forgotten it', async () => {
      await redis.commands.flushall();

      await one.beat(BEAT_EVERY_MS);

      expect(one.overdue(always, BEAT_EVERY_MS)).toEqual(['table']);
    });
  },
);
