import { DAY_MS, HOUR_MS, timeLeft } from '@turnstone/contracts';
import { Site, siteForTests } from '../../../test/site';
import { count, pass, tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';

const site = siteForTests({ games: [tally] });
const clock = { kind: 'correspondence', days: 3 };
let [ann, bob, id] = [];
beforeEach(async () => {
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('tally', [ann, bob], { clock });
});

const leave = (person, days) => person.call('PUT /api/me/away', { body: { days } });
const comeBack = (person) => person.call('DELETE /api/me/away');
const claim = (person = bob) => verdictOn(person.command(id, 'claim-win'));
const days = (number) => site.clock.advance(number * DAY_MS);

async function daysToMove(table = id) {
  const seen = await bob.look(table);
  return timeLeft(seen, 0, seen.now) / DAY_MS;
}

describe('days away', () => {
  it('stop a correspondence clock, which then runs on', async () => {
    await days(1);
    expect(await leave(ann, 7)).toEqual({
      until: new Date(site.clock.now() + 7 * DAY_MS).toISOString(),
      daysLeft: 23,
    });

    await days(7);
    expect([await daysToMove(), await claim()]).toEqual([2, '409 nobody-overdue']);
    await site.clock.advance(2 * DAY_MS - 1);
    expect(await claim()).toBe('409 nobody-overdue');
    await site.clock.advance(1);
    expect(await claim()).toBe('ok');
  });

  it('move the deadline in lists, and on a page that is open', async () => {
    const tab = await bob.watch(id);

    await leave(ann, 2);

    const { tables, now } = await bob.call('GET /api/me/tables');
    expect(tables[0].progress.deadlines).toEqual([now + 5 * DAY_MS, null]);
    await tab.until(({ table }) => table.absences?.[0].length === 1);
  });

  it('hold at a table that starts meanwhile, but not at a live one', async () => {
    await leave(ann, 5);
    const later = await site.table('tally', [ann, bob], { clock });
    const live = await site.table('tally', [ann, bob], {
      clock: { kind: 'live', bankSeconds: 60, incrementSeconds: 0 },
    });

    await site.clock.advance(HOUR_MS);

    expect([await daysToMove(later), await daysToMove(live)]).toEqual([3, 0]);
  });

  it('count in the first deadline of a table that is joined meanwhile', async () => {
    const joined = await bob.create({ game: 'tally', seats: ['open', 'me'], clock });
    await leave(ann, 10);

    await ann.join(joined);

    const { tables, now } = await ann.call('GET /api/me/tables');
    expect(tables.find((table) => table.id === joined).progress.deadlines[0]).toBe(
      now + 13 * DAY_MS,
    );
  });

  it('keep a bot from calling time, until they are over', async () => {
    const againstBot = await site.table('tally', [ann, 'bot'], { clock });
    await leave(ann, 10);
    await days(4);
    expect((await ann.look(againstBot)).status).toBe('playing');

    await comeBack(ann);
    await days(3);

    expect((await ann.look(againstBot)).result).toMatchObject({ by: 'time' });
  });

  it('don’t save someone whose time has run out', async () => {
    await days(3);
    await leave(ann, 5);

    expect(await claim()).toBe('ok');
  });

  it('are not charged when another step updates the clocks', async () => {
    await leave(ann, 5);
    await days(4);
    await ann.move(id, count);
    await ann.command(id, 'undo');

    expect(await daysToMove()).toBe(3);
  });

  it('are hidden from others once they are past', async () => {
    await leave(ann, 1);
    await days(2);
    await ann.move(id, pass);

    expect((await bob.look(id)).absences).toBeUndefined();
  });

  (process.env.TEST_DATABASE_URL ? it : it.skip)(
    'hold on a node that has not heard of them',
    async () => {
      const other = await new Site({
        games: [tally],
        storage: site.storage,
        clock: site.clock,
      }).start();
      await site.clock.advance(3 * DAY_MS - 1000);
      await bob.via(other.url).look(id);
      await leave(ann, 1);
      await site.clock.advance(1000);

      const verdict = await claim(bob.via(other.url));

      await other.close();
      expect(verdict).toBe('409 nobody-overdue');
    },
  );
});

describe('the allowance', () => {
  it('loses the days that have begun, and none to a repeated request', async () => {
    await leave(ann, 10);
    await site.clock.advance(1000);
    expect((await leave(ann, 10)).daysLeft).toBe(20);
    await days(2);

    expect(await comeBack(ann)).toEqual({ until: null, daysLeft: 27 });
  });

  it('can’t be overdrawn, and is whole again in the next year', async () => {
    await leave(ann, 28);
    await days(29);

    await expect(leave(ann, 3)).rejects.toMatchObject({
      problem: { code: 'no-days-left', params: { most: 2 } },
    });
    await days(365);
    expect((await ann.call('GET /api/me/away')).daysLeft).toBe(30);
  });
});
