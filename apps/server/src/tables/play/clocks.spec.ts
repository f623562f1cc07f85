import { DAY_MS, HOUR_MS, timeLeft, type Clock } from '@turnstone/contracts';
import { UNATTENDED_PAUSE_MS } from '@turnstone/table';
import type { Person } from '../../../test/person';
import { siteForTests } from '../../../test/site';
import { count, pass, tally, tallyTogether } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { RETURN_MS } from '../../platform/site-time/site-time';

const site = siteForTests({ games: [tally, tallyTogether] });
let [ann, bob]: Person[] = [];
beforeEach(async () => ([ann, bob] = await site.guests('Ann', 'Bob')));

const live: Clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 5 };
const correspondence: Clock = { kind: 'correspondence', days: 3 };
const tableWith = (clock: Clock, rival: Person | 'bot' = bob) =>
  site.table('tally', [ann, rival], { clock });

async function clocksAt(id: string) {
  const table = await site.visitor.look(id);
  return table.seats.map((_, seat) => timeLeft(table, seat, table.now));
}

describe('clocks', () => {
  it.each<[Clock, (number | null)[]]>([
    [{ kind: 'none' }, [null, null]],
    [live, [60_000 - 20_000 + 2 * 5000, 60_000 - 7000]],
    [correspondence, [3 * DAY_MS, 3 * DAY_MS - 7000]],
  ])('%j run only for whoever is to act', async (clock, left) => {
    const id = await tableWith(clock);

    await site.clock.advance(20_000);
    await ann.move(id, count);
    await ann.move(id, pass);
    await site.clock.advance(7000);

    expect(await clocksAt(id)).toEqual(left);
  });

  it('run side by side for players who act at once', async () => {
    const id = await site.table('tally-together', [ann, bob], { clock: live });

    await site.clock.advance(20_000);
    await ann.move(id, pass);
    await site.clock.advance(10_000);

    expect(await clocksAt(id)).toEqual([45_000, 30_000]);
  });

  it('do not run while a table waits for players', async () => {
    const id = await ann.create({ game: 'tally', seats: ['me', 'open'], clock: live });

    await site.clock.advance(120_000);
    await bob.join(id);

    expect(await clocksAt(id)).toEqual([60_000, 60_000]);
  });
});

describe('a player who is out of time', () => {
  it.each([
    [live, 60_000],
    [correspondence, 3 * DAY_MS],
  ])('on %j loses if the opponent says so, and no sooner', async (clock, bank) => {
    const id = await tableWith(clock);

    await site.clock.advance(bank - 1);
    expect(await verdictOn(bob.command(id, 'claim-win'))).toBe('409 nobody-overdue');
    await site.clock.advance(1);
    expect(await verdictOn(ann.command(id, 'claim-win'))).toBe('409 nobody-overdue');
    await bob.command(id, 'claim-win');

    expect((await bob.look(id)).result).toMatchObject({
      by: 'time',
      standings: [{ rank: 2 }, { rank: 1 }],
    });
  });

  it('may play on while the opponent lets them', async () => {
    const id = await tableWith(live);
    await site.clock.advance(100_000);

    await ann.move(id, pass);

    expect(await clocksAt(id)).toEqual([5000, 60_000]);
  });

  it('loses to a bot at once', async () => {
    const id = await tableWith(live, 'bot');

    await site.clock.advance(60_000);

    expect((await ann.look(id)).result).toMatchObject({
      by: 'time',
      standings: [{ rank: 2 }, { rank: 1 }],
    });
  });

  it('among several bots gets a stand-in, and the game is played out', async () => {
    const id = await site.table('tally', [ann, 'bot', 'bot'], { clock: live });

    await site.clock.advance(60_000);
    for (let move = 0; move < 30; move++) await site.clock.advance(UNATTENDED_PAUSE_MS);

    expect(await ann.look(id)).toMatchObject({
      result: { by: 'rules' },
      course: { seats: [{ standIn: 'time' }, {}, {}] },
    });
  });
});

describe('an outage longer than a player’s time costs them nothing', () => {
  const HOUR_MS = 3_600_000;
  const outages = {
    'the server is down': async () => {
      await site.stop();
      await site.clock.advance(HOUR_MS);
      await site.start();
    },
    'the database is away': async () => {
      await site.withoutDatabase(async () => {
        await site.clock.advance(2000);
        await site.clock.advance(HOUR_MS);
      });
      await site.clock.advance(2000);
    },
    'the machine is asleep': async () => {
      const { longestSilenceMs } = site.clock;
      site.clock.longestSilenceMs = 6000;
      await site.clock.advance(HOUR_MS);
      site.clock.longestSilenceMs = longestSilenceMs;
    },
  };

  it.each(Object.entries(outages))('when %s', async (_, outage) => {
    const [id, againstBot] = [await tableWith(live), await tableWith(live, 'bot')];
    await site.clock.advance(50_000);

    await outage();

    expect(await verdictOn(bob.command(id, 'claim-win'))).toBe('409 nobody-overdue');
    await site.clock.advance(RETURN_MS);
    expect(await clocksAt(id)).toEqual([10_000, 60_000]);
    expect((await ann.look(againstBot)).status).toBe('playing');

    await site.clock.advance(10_000);
    expect((await ann.look(againstBot)).status).toBe('finished');
  });
});

it.each([
  ['a run of quick restarts', [3000, 3000, 3000]],
  ['the machine’s clock being put back', [-3_600_000]],
])('keeps a bot waiting no longer than one outage does, after %s', async (_, downtimes) => {
  await site.restart({ settings: { BOT_PAUSE_MS: '600' } });
  const id = await tableWith(live, 'bot');
  await ann.move(id, pass);

  for (const downtime of downtimes) {
    await site.stop();
    await site.clock.advance(downtime);
    await site.start({ settings: { BOT_PAUSE_MS: '600' } });
    await site.clock.advance(500);
  }
  await site.clock.advance(RETURN_MS + 2000);

  expect((await ann.look(id)).toAct).toEqual([0]);
  await site.restart();
});

it.each<[Clock, number]>([
  [live, 2],
  [{ kind: 'none' }, 30],
  [correspondence, 33],
])('gives up on a game with the clock %j after %i days with no move', async (clock, days) => {
  const id = await tableWith(clock);
  await site.clock.advance(DAY_MS);
  await ann.move(id, pass);

  await site.clock.advance(days * DAY_MS - 2000);
  expect((await ann.look(id)).status).toBe('playing');
  await site.clock.advance(2000 + HOUR_MS);
  expect((await ann.look(id)).result).toEqual({ kind: 'abandoned' });
});

it('has a bot pause before it moves, as long as the operator likes', async () => {
  await site.restart({ settings: { BOT_PAUSE_MS: '600' } });
  const id = await tableWith(live, 'bot');
  await ann.move(id, pass);

  await site.clock.advance(599);
  expect((await ann.look(id)).toAct).toEqual([1]);
  await site.clock.advance(1);
  expect((await ann.look(id)).toAct).toEqual([0]);

  await site.restart();
});
