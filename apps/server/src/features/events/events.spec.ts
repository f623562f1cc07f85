import { catalog } from '@turnstone/catalog';
import { LiveEvent } from '@turnstone/client';
import { DAY_MS, HOUR_MS, limits, MINUTE_MS } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { replayOf, verifyDeal } from '@turnstone/records';
import { parse } from 'csv-parse/sync';
import ICAL from 'ical.js';
import { bareSocket, http } from '../../../test/by-hand';
import { EventAt } from '../../../test/club-event';
import { heave, rest, tug } from '../../../test/fixture-game/tug';
import { PASSWORD } from '../../../test/person';
import { Site, siteForTests } from '../../../test/site';
import { count, finish, pass, tally as plainTally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { OpeningService } from '../../tables';
import { EVENT_SWEEP_MS } from './event-scheduler';
import { Pairer } from './pairer';

const summary = ({ scores }) => ({ stage: null, scores, unit: 'points', best: 'highest' });
const tally = { ...plainTally, summary };
const pairs = { ...tug, id: 'pairs', players: { min: 4, max: 4 } };
const drawingLots = catalog.filter((game) => game.firstMover);
const games = [tally, tug, pairs, ...drawingLots];
const site = siteForTests({ games });

let olga;
let guests;
beforeAll(async () => {
  guests = await site.guests(...range(13).map((n) => `P${n}`));
});
beforeEach(async () => {
  [olga] = await site.members('Olga');
});
// So that no test's timers reach the next.
afterEach(async () => {
  expect(site.logs.splice(0)).toEqual([]);
  await site.database.prisma.table.deleteMany();
  await site.database.prisma.event.deleteMany();
});

const eventOf = (players, body = {}) => EventAt.create(olga, body, guests.slice(0, players));
const minute = { kind: 'live', bankSeconds: 60, incrementSeconds: 0 };
const inMs = (ms) => new Date(site.clock.now() + ms).toISOString();

/** Tables' sweeps and events' come in either order. */
async function wait(ms) {
  await site.clock.advance(ms);
  await site.clock.advance(EVENT_SWEEP_MS);
}

describe('a Swiss event', () => {
  it('seats 13 at fours as 4, 3, 3 and 3, scores every table from 1 to 0, and ends by itself', async () => {
    const event = await eventOf(13, { tableSize: 4, rounds: 2 });
    expect(await event.look()).toMatchObject({ status: 'open', players: 13, rounds: [] });

    const tables = await event.start();
    expect(tables.map(({ players }) => players.length)).toEqual([4, 3, 3, 3]);
    expect(await guests[0].look(tables[0].id)).toMatchObject({
      status: 'playing',
      hostId: null,
      event: { id: event.id, round: 1 },
      seats: tables[0].players.map((playerId) => ({ playerId })),
    });
    expect(await verdictOn(event.start())).toBe('409 round-unfinished');

    await event.resignAll();
    expect(await event.pointsOf(...tables[0].people)).toEqual([1, 2 / 3, 1 / 3, 0]);
    expect(await event.pointsOf(...tables[1].people)).toEqual([1, 0.5, 0]);
    await wait(HOUR_MS);
    expect(await event.look()).toMatchObject({ status: 'playing', round: 1 });

    await event.start();
    await event.resignAll();
    const { status, standings } = await event.look();
    expect(status).toBe('finished');
    expect(await verdictOn(event.start())).toBe('409 event-over');
    const [{ playerId: player, rank, points }] = standings;
    expect(
      await site.visitor.call('GET /api/players/:player/events', { params: { player } }),
    ).toMatchObject({ entries: [{ event: { id: event.id }, standing: { rank, points } }] });
    const listed = (status) => site.visitor.call('GET /api/events', { params: { status } });
    expect((await listed('finished')).events).toMatchObject([{ id: event.id, round: 2 }]);
    expect((await listed('current')).events).toEqual([]);
  });

  it('gives a bye a point, or fills the table with a bot', async () => {
    const withByes = await eventOf(3);
    await withByes.start();
    const { rounds, standings } = await withByes.look();
    expect(standings[0]).toMatchObject({ playerId: rounds[0].byes[0], points: 1 });

    const tables = await (await eventOf(3, { spare: 'bots' })).start();
    expect(tables.map(({ players }) => players.length).sort()).toEqual([1, 2]);
    const { seats } = await olga.look(tables.find(({ seats }) => seats.includes(null)).id);
    expect(seats).toContainEqual({ kind: 'bot', level: 'normal' });
  });

  it('keeps apart two players of whom one blocks the other, and keeps out whom the organiser blocks', async () => {
    const [ann, bob, cat] = await site.guests('Ann', 'Bob', 'Cat');
    const block = (by, { id: player }) =>
      by.call('PUT /api/me/shunned/:player', { params: { player }, body: { how: 'block' } });
    await Promise.all([block(ann, bob), block(olga, cat)]);
    const event = await EventAt.create(olga, { rounds: 2 }, [ann, guests[0], bob, guests[1]]);
    expect(await verdictOn(event.join(cat))).toBe('403 blocked');

    for (let time = 0; time < 2; time++) {
      const { players } = (await event.start()).find(({ people }) => people.includes(ann));
      expect(players).not.toContain(bob.id);
      await event.resignAll();
    }
  });

  it('seats fixed partners together, and gives both their side’s points', async () => {
    const event = await eventOf(4, { game: 'pairs', tableSize: 4 });
    const [ann, bob] = guests;
    await event.join(ann, { partnerId: bob.id });

    const [{ id, people, sides }] = await event.start();
    for (const person of people) await person.move(id, person === ann ? heave : rest);

    expect(sides).toContainEqual([ann, bob].map((one) => people.indexOf(one)).sort());
    expect(await event.pointsOf(...guests.slice(0, 4))).toEqual([1, 1, 0, 0]);
  });

  it.each([
    ['wins', heave, 1],
    ['loses', rest, 0],
  ])('scores a table that %s together', async (_, action, points) => {
    const event = await eventOf(2, { game: 'tug', options: { together: true } });
    const [{ id, people }] = await event.start();
    for (const person of people) await person.move(id, action);

    expect(await event.pointsOf(...people)).toEqual([points, points]);
  });
});

it('has everybody meet once in a round robin', async () => {
  const event = await eventOf(5, { format: 'round-robin' });
  const met = [];
  while ((await event.look()).status !== 'finished') {
    met.push(...(await event.start()).map(({ players }) => String(players.toSorted())));
    await event.resignAll();
  }

  expect([met.length, new Set(met).size, (await event.look()).round]).toEqual([10, 10, 5]);
});

it('sends the better seed on from a knockout’s draw, and lets nothing change its bracket', async () => {
  const event = await eventOf(4, { format: 'knockout' });
  const semifinals = await event.start();
  for (const { id, people } of semifinals)
    for (const person of people) await person.command(id, 'offer-end');
  expect(await verdictOn(event.join(guests[4]))).toBe('409 event-started');

  const [final] = await event.start();
  expect(new Set(final.people)).toEqual(new Set(guests.slice(0, 2)));
  const correction = { places: [2, 1], reason: 'Too late' };
  expect(
    await verdictOn(event.call('PUT /results/:id', correction, { id: semifinals[0].id })),
  ).toBe('409 wrong-round');
  await event.resignAll();

  const { status, standings } = await event.look();
  expect([status, standings[0].playerId]).toEqual(['finished', final.players[0]]);
});

describe('an event’s table', () => {
  it.each(drawingLots)(
    'of $id gives the first move to its first seat, and verifies',
    async (game) => {
      const event = await eventOf(12, { game: game.id, tableSize: game.players.min });
      const tables = await event.start();

      for (const { id } of tables) expect((await olga.look(id)).toAct).toEqual([0]);
      await event.call('POST /end-round');
      const record = await olga.at(tables[0].id, 'GET /api/tables/:id/export');
      expect(verifyDeal(replayOf(record, games)).fair).toBe(true);
    },
  );

  it('allows no abort and no hint, and its rematch is an ordinary table', async () => {
    const event = await eventOf(2);
    const [{ id, people }] = await event.start();
    const [first] = people;
    const { decisionId, ending } = await first.look(id);

    expect(ending.mayAbort).toBe(false);
    expect(await verdictOn(first.command(id, 'abort'))).toBe('409 event-game');
    expect(await verdictOn(first.at(id, 'POST /api/tables/:id/hint', { decisionId }))).toBe(
      '409 event-game',
    );
    await event.resignAll();
    const again = await first.at(id, 'POST /api/tables/:id/again');
    expect(await first.look(again.id)).not.toHaveProperty('event');
  });

  it.each([
    ['time', minute, MINUTE_MS],
    ['absence', { kind: 'none' }, 10 * MINUTE_MS],
  ])(
    'is lost by %s with no claim, and whoever never came is paired no more',
    async (by, clock, ms) => {
      const event = await eventOf(2, { clock, rounds: 3 });
      const [{ id, people }] = await event.start();
      const [absent, present] = people;

      await wait(ms);

      expect((await olga.look(id)).result).toMatchObject({ by });
      expect(await event.pointsOf(absent, present)).toEqual([0, 1]);
      expect(
        verifyDeal(replayOf(await olga.at(id, 'GET /api/tables/:id/export'), games)).fair,
      ).toBe(true);
      expect(await verdictOn(event.start())).toBe('409 too-few-players');
      await event.join(absent);
      expect(await event.start()).toHaveLength(1);
    },
  );

  it('places last someone whose bot played on after their time ran out', async () => {
    const event = await eventOf(3, { tableSize: 3, clock: minute });
    const [{ id, people }] = await event.start();
    const [slow, second, third] = people;
    await slow.move(id, count);
    await slow.move(id, count);

    await wait(MINUTE_MS);
    await second.move(id, count);
    await second.move(id, finish);

    expect((await event.tables())[0].result).toMatchObject({ forfeits: [0] });
    expect(await event.pointsOf(slow, second, third)).toEqual([0, 1, 0.5]);
    expect((await event.look()).entrants.map(({ out }) => out)).toEqual([null, null, null]);
  });

  it('keeps the place that a bot won for someone whose phone died', async () => {
    const event = await eventOf(2);
    const [{ id, people }] = await event.start();
    const [cutOff, other] = people;
    await cutOff.move(id, count);

    await wait(2 * MINUTE_MS);
    await other.command(id, 'stand-in');
    await site.clock.advance();
    await other.move(id, finish);

    expect(await event.pointsOf(cutOff, other)).toEqual([1, 0]);
  });

  it('ends by agreement only if every person agrees, and never against a bot', async () => {
    const [first, second] = await (await eventOf(3, { spare: 'bots' })).start();
    const [{ id, people }, withBot] = first.people.length === 2 ? [first, second] : [second, first];
    expect(await verdictOn(withBot.people[0].command(withBot.id, 'offer-end'))).toBe(
      '409 event-game',
    );

    await wait(2 * MINUTE_MS);
    await people[1].command(id, 'stand-in');
    await people[1].command(id, 'offer-end');

    expect((await olga.look(id)).status).toBe('playing');
  });

  it('gives nothing to someone who never came, when it is stopped', async () => {
    const event = await eventOf(2);
    const [{ people }] = await event.start();
    await wait(2 * MINUTE_MS);

    const { entrants } = await event.call('POST /end-round');

    expect(await event.pointsOf(...people)).toEqual([0, 1]);
    expect(entrants.filter(({ out }) => out)).toMatchObject([{ playerId: people[0].id }]);
  });

  it('gives its organiser no hold on anybody’s rating', async () => {
    const members = await site.members('Di', 'Ed', 'Flo');
    const event = await EventAt.create(olga, {}, [olga, ...members]);
    const tables = await event.start();
    const [own, other] = tables[0].people.includes(olga) ? tables : tables.reverse();

    await event.call('DELETE /players/:player', undefined, { player: other.players[0] });

    expect((await olga.look(own.id)).rated).toBe(false);
    expect(await olga.look(other.id)).toMatchObject({ rated: true, status: 'playing' });
  });

  it('is abandoned, for no points, once everybody has gone', async () => {
    const event = await eventOf(3, { tableSize: 3, clock: minute });
    await event.start();

    for (let time = 0; time < 3; time++) await wait(MINUTE_MS);

    expect((await event.tables())[0].result).toMatchObject({
      ending: 'abandoned',
      points: [0, 0, 0],
    });
  });
});

describe('a club night', () => {
  it('calls each player to their table, and keeps the standings live', async () => {
    const event = await eventOf(2);
    const socket = await bareSocket(site, { auth: { token: guests[0].token } });
    const seated = new Promise((resolve) => socket.once('event:seated', resolve));
    const live = new LiveEvent(await site.visitor.connect(), event.id);
    site.leftOpen.add(live);
    await live.until((state) => state.event);

    const [{ id, players }] = await event.start();
    expect(await seated).toEqual({ eventId: event.id, tableId: id, live: true });
    expect((await guests[0].call('GET /api/me/events')).entries).toMatchObject([{ tableId: id }]);
    await event.resignAll();

    const { event: seen } = await live.until((state) => state.event.standings[0].points === 1);
    expect(seen.standings[0].playerId).toBe(players[0]);
  });

  it('pairs a late arrival and not a leaver, who keeps their points', async () => {
    const event = await eventOf(4, { rounds: 3 });
    const [{ people }] = await event.start();
    const [leaver, late] = [people[0], guests[4]];
    await event.join(late);
    await event.leave(leaver);
    await event.resignAll();

    const seated = (await event.start()).flatMap((table) => table.people);

    expect([seated.length, seated.includes(late), seated.includes(leaver)]).toEqual([
      4,
      true,
      false,
    ]);
    expect(await event.pointsOf(leaver, late)).toEqual([1, 0]);
  });

  it('ends the games of players who are banned, deleted or removed, and pairs them no more', async () => {
    const doomed = await site.guests('Banned', 'Deleted', 'Removed');
    const [banned, deleted, removed] = doomed;
    const event = await EventAt.create(olga, { tableSize: 4, rounds: 2 }, [guests[0], ...doomed]);
    const [{ id }] = await event.start();
    const table = await site.visitor.watch(id);
    await site.database.prisma.player.update({ where: { id: olga.id }, data: { isAdmin: true } });

    await deleted.call('DELETE /api/me');
    await event.call('DELETE /players/:player', undefined, { player: removed.id });
    await olga.call('PUT /api/admin/players/:player/ban', { params: { player: banned.id } });
    await table.until((state) => state.table.result);

    expect(await verdictOn(event.join(removed))).toBe('403 removed-from-event');
    expect(await verdictOn(event.start())).toBe('409 too-few-players');
    const shown = await event.look();
    expect(shown.standings[0]).toMatchObject({ playerId: guests[0].id, points: 1 });
    expect(shown.entrants.map(({ out }) => out)).toEqual([null, 'left', 'left', 'removed']);
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`Deleted|${deleted.id}`));

    await event.call('POST /players/:player', undefined, { player: removed.id });
    expect(new Set((await event.start())[0].people)).toEqual(new Set([guests[0], removed]));
  });

  it('gives a guest’s place to the guest that they became on another phone', async () => {
    const event = await eventOf(4, { format: 'knockout' });
    const [{ people }, other] = await event.start();
    await event.resignAll();
    const [winner, loser, borrowed] = [...people, guests[4]];
    await event.join(borrowed, { standby: true });
    const succeed = ({ id: successorId }) =>
      event.call('PUT /players/:player', { successorId }, { player: winner.id });

    expect(await verdictOn(succeed(loser))).toBe('409 already-played');
    expect((await succeed(borrowed)).players).toBe(4);

    expect(await event.pointsOf(borrowed)).toEqual([1]);
    expect(new Set((await event.start())[0].people)).toEqual(new Set([borrowed, other.people[0]]));
  });

  it.each(['the organiser', 'the round’s limit'])(
    'places a game that overruns by its scores, when %s stops it',
    async (who) => {
      const event = await eventOf(2, { roundMinutes: 5 });
      const [{ id, people }] = await event.start();
      await people[0].move(id, pass);
      await people[1].move(id, count);
      await wait(4 * MINUTE_MS);
      expect((await event.tables())[0].result).toBeNull();

      await (who === 'the organiser' ? event.call('POST /end-round') : wait(MINUTE_MS));

      expect((await event.tables())[0].result).toMatchObject({ ending: 'stopped', points: [0, 1] });
      const record = await olga.at(id, 'GET /api/tables/:id/export');
      expect([record.result.kind, verifyDeal(replayOf(record, games)).fair]).toEqual([
        'stopped',
        true,
      ]);
    },
  );

  it('does not count an outage against a round’s limit', async () => {
    const event = await eventOf(2, { roundMinutes: 5 });
    await event.start();

    await site.stop();
    await site.clock.advance(HOUR_MS);
    await site.start();
    await wait(4 * MINUTE_MS);
    expect((await event.tables())[0].result).toBeNull();

    await wait(2 * MINUTE_MS);
    expect((await event.tables())[0].result).toMatchObject({ ending: 'stopped' });
  });

  it('shows a correction as one, also after the end', async () => {
    const event = await eventOf(2, { rounds: 1 });
    const [{ id, people }] = await event.start();
    await event.resignAll();
    const correct = (places, by) =>
      event.call('PUT /results/:id', { places, reason: 'Resigned by mistake' }, { id, by });

    expect(await verdictOn(correct([1]))).toBe('400 invalid-places');
    expect(await verdictOn(correct([2, 1], (await site.members('Eve'))[0]))).toBe(
      '403 not-the-organiser',
    );
    const { rounds } = await correct([2, 1]);

    expect(rounds[0].tables[0].result).toMatchObject({
      points: [0, 1],
      correction: { was: [1, 2], reason: 'Resigned by mistake' },
    });
    const params = { player: people[1].id };
    const { entries } = await olga.call('GET /api/players/:player/events', { params });
    expect(entries[0].standing).toEqual({ rank: 1, points: 1 });
  });

  it('starts rounds by itself at a set time and after a break, if asked to', async () => {
    const event = await eventOf(2, { rounds: 2, startsAt: inMs(HOUR_MS), breakMinutes: 5 });
    const roundAfter = async (ms) => (await wait(ms), (await event.look()).round);

    expect([await roundAfter(59 * MINUTE_MS), await roundAfter(MINUTE_MS)]).toEqual([0, 1]);
    await event.resignAll();
    expect((await event.look()).nextRoundAt).toBe(inMs(5 * MINUTE_MS));
    expect([await roundAfter(4 * MINUTE_MS), await roundAfter(MINUTE_MS)]).toEqual([1, 2]);
  });

  it('lets the players go on when the organiser has gone home, if half of them are here', async () => {
    const event = await eventOf(4, { rounds: 3 });
    await event.start();
    await event.resignAll();
    const startAs = (by) => verdictOn(event.call('POST /rounds', {}, { by }));

    expect(await startAs(guests[0])).toBe('403 not-the-organiser');
    await wait(15 * MINUTE_MS);
    expect(await startAs(guests[0])).toBe('409 players-away');
    await guests[1].connect();
    expect([await startAs(guests[5]), await startAs(guests[0])]).toEqual([
      '403 not-the-organiser',
      'ok',
    ]);
  });

  it('counts only those who are still in a knockout, for that half', async () => {
    const event = await eventOf(4, { format: 'knockout' });
    const [{ people }] = await event.start();
    await event.resignAll();
    await wait(15 * MINUTE_MS);

    expect((await event.call('POST /rounds', {}, { by: people[0] })).round).toBe(2);
  });

  it('holds back a round that an outage has made late, until its players are back', async () => {
    const event = await eventOf(2, { startsAt: inMs(MINUTE_MS) });

    await wait(HOUR_MS);
    expect((await event.look()).round).toBe(0);
    await guests[0].connect();
    await wait(MINUTE_MS);

    expect((await event.look()).round).toBe(1);
  });

  it('can be handed over, and outlives its organiser', async () => {
    const [heir] = await site.members('Heir');
    const event = await EventAt.create(olga, {}, [heir, guests[0]]);
    const handTo = ({ id }) => verdictOn(event.call('PUT', { organiserId: id }));

    expect([await handTo(guests[0]), await handTo(heir)]).toEqual(['403 account-needed', 'ok']);
    expect(await verdictOn(event.start())).toBe('403 not-the-organiser');
    await event.join(guests[1]);
    await heir.call('DELETE /api/me', { body: { password: PASSWORD } });

    expect(await event.call('POST /rounds', {}, { by: guests[0] })).toMatchObject({
      organiser: null,
      round: 1,
    });
  });

  it('ends when it is told to or is forgotten, and is dropped if it never began', async () => {
    const [told, forgotten, unborn, calledOff] = await Promise.all(range(4).map(() => eventOf(2)));
    await Promise.all([told.start(), forgotten.start()]);
    await forgotten.resignAll();

    expect(await verdictOn(told.call('DELETE'))).toBe('409 event-started');
    expect(await told.call('POST /finish')).toMatchObject({ status: 'finished', plannedRounds: 1 });
    await calledOff.call('DELETE');
    expect(await verdictOn(calledOff.look())).toBe('404 no-such-event');
    await wait(60 * DAY_MS);

    expect((await forgotten.look()).status).toBe('finished');
    expect(await verdictOn(unborn.look())).toBe('404 no-such-event');
  });
});

describe('a round starts exactly once', () => {
  const stored = async () => {
    const { round, table } = site.database.prisma;
    return [await round.count(), await table.count()];
  };

  it('though it is asked for several times at once, or again later', async () => {
    const event = await eventOf(12);

    const verdicts = await Promise.all(range(3).map(() => verdictOn(event.call('POST /rounds'))));
    expect(verdicts.sort()).toEqual(['409 round-unfinished', '409 round-unfinished', 'ok']);
    await event.resignAll();
    await event.call('POST /rounds', { round: 1 });

    expect(await stored()).toEqual([1, 6]);
  });

  it('though the server fails after opening only some of its tables', async () => {
    const event = await eventOf(12);
    const opening = site.app.get(OpeningService);
    const { openWithin } = OpeningService.prototype;
    let commits = 0;
    opening.openWithin = (work) =>
      commits++ === 0 ? openWithin.call(opening, work) : Promise.reject(new Error('Killed'));

    expect(await verdictOn(event.start())).toBe('500 internal-error');
    expect([await stored(), (await event.look()).rounds]).toEqual([[1, 4], []]);
    site.logs.length = 0;
    delete opening.openWithin;
    await wait(0);

    expect([await stored(), (await event.tables()).length]).toEqual([[1, 6], 6]);
  });

  it('with someone in it who joined while it was being paired', async () => {
    const event = await eventOf(3, { format: 'knockout' });
    const pairer = site.app.get(Pairer);
    const { pair } = pairer;
    pairer.pair = async (tournament) => {
      pairer.pair = pair;
      await event.join(guests[3]);
      return pair(tournament);
    };

    expect(await event.start()).toHaveLength(2);
  });

  (process.env.TEST_DATABASE_URL ? it : it.skip)('on two nodes that both find it due', async () => {
    const event = await eventOf(12, { rounds: 2 });
    const other = await new Site({ games, storage: site.storage, clock: site.clock }).start();
    const asks = [olga, olga.via(other.url)];
    const onEither = (n, person) => (n % 2 ? person.via(other.url) : person);

    for (const round of [1, 2]) {
      await Promise.all(asks.map((by) => event.call('POST /rounds', { round }, { by })));
      await wait(0);
      const tables = await event.tables();
      await Promise.all(
        tables.map(({ id, people }, n) => onEither(n, people[1]).command(id, 'resign')),
      );
    }
    await other.close();

    const { status, standings } = await event.look();
    const points = standings.reduce((sum, standing) => sum + standing.points, 0);
    expect([status, points, await stored()]).toEqual(['finished', 12, [2, 12]]);
  });
});

describe('a league', () => {
  const league = { everyDays: 7, timeZone: 'Europe/Paris' };
  const clock = { kind: 'correspondence', days: 5 };
  const kindsFor = async (person) =>
    (await person.call('GET /api/me/inbox')).notifications.map(({ kind }) => kind);

  it('starts its rounds, reminds, and stops what is unfinished at the deadline', async () => {
    const event = await eventOf(2, { league, clock, rounds: 2, startsAt: inMs(DAY_MS) });
    await wait(DAY_MS);
    const [{ id, people }] = await event.tables();
    const [first, second] = people;
    expect([await kindsFor(first), await kindsFor(second)]).toEqual([['turn'], ['round']]);
    const { deadline } = (await event.look()).rounds[0];

    await wait(4 * DAY_MS);
    await first.move(id, count);
    await first.move(id, pass);
    await wait(Date.parse(deadline) - site.clock.now() - 20 * HOUR_MS);
    expect(await kindsFor(second)).toEqual(['reminder']);
    await wait(20 * HOUR_MS);

    const { rounds } = await event.look();
    expect(rounds.map(({ tables }) => tables[0].result?.ending)).toEqual(['stopped', undefined]);
    expect(await event.pointsOf(first, second)).toEqual([1, 0]);
  });

  it('keeps its time of day across summer time, in its calendar too', async () => {
    const year = new Date(site.clock.now()).getUTCFullYear();
    // Summer time ends between the 25th and the 31st of October.
    const startsAt = `${year}-10-18T20:00:00+02:00`;
    const name = 'A; b, c\\n';
    const event = await eventOf(2, { name, league, clock, rounds: 3, startsAt });

    const { headers, body } = await http(site, `GET /api/events/${event.id}/calendar.ics`);

    const entries = new ICAL.Component(ICAL.parse(body))
      .getAllSubcomponents('vevent')
      .map((entry) => new ICAL.Event(entry))
      .map(({ summary, startDate }) => [summary, startDate.toJSDate().toISOString()]);
    expect(headers['content-type']).toContain('text/calendar');
    expect(entries).toHaveLength(6);
    expect([entries[0], entries[4], entries[5]]).toEqual([
      [`${name} · round 1`, `${year}-10-18T18:00:00.000Z`],
      [`${name} · round 3`, `${year}-11-01T19:00:00.000Z`],
      [`${name} · round 3 ends`, `${year}-11-08T19:00:00.000Z`],
    ]);
  });

  it.each([
    [{ clock: minute }, 'correspondence clock'],
    [{ clock: { ...clock, days: 7 } }, 'longer than'],
    [{ startsAt: null }, 'needs `startsAt`'],
    [{ startsAt: '2001-01-01T20:00:00Z' }, 'in the past'],
    [{ startsAt: '2031-01-01T20:00:00' }, 'offset from UTC'],
    [{ breakMinutes: 5 }, 'calendar'],
    [{ league: { ...league, timeZone: 'Paris' } }, 'time zone'],
  ])('is refused with %j', async (fields, cause) => {
    const wanted = { league, clock, startsAt: inMs(DAY_MS), ...fields };
    await expect(eventOf(0, wanted)).rejects.toThrow(cause);
  });
});

it('exports standings in which names stay text', async () => {
  const names = ['=1+1', '@cmd', '-2', '+3', 'Zoë, "Z"', '007'];
  const event = await EventAt.create(olga, {}, await site.guests(...names));
  await event.start();
  await event.resignAll();

  const { headers, body } = await http(site, `GET /api/events/${event.id}/standings.csv`);

  const rows = parse(body, { bom: true, columns: true });
  expect(headers['content-type']).toContain('text/csv');
  expect(rows.map(({ name }) => name).sort()).toEqual(
    ["'=1+1", "'@cmd", "'-2", "'+3", 'Zoë, "Z"', '007'].sort(),
  );
  expect(rows.map((row) => row.points + row['round 1'])).toEqual([
    '11',
    '11',
    '11',
    '00',
    '00',
    '00',
  ]);
});

it.each([
  [{ game: 'chess' }, '400 unknown-game'],
  [{ options: { speed: 1 } }, '400 unknown-option'],
  [{ tableSize: 5 }, '400 wrong-seat-count'],
  [{ format: 'ladder' }, '400 invalid-request'],
  [{ format: 'round-robin', tableSize: 3 }, '400 invalid-event'],
  [{ name: ' ' }, '400 invalid-name'],
  [{ format: ' Swiss ', game: 'Tally' }, 'ok'],
])('answers a new event with %j by %s', async (body, verdict) => {
  expect(await verdictOn(eventOf(0, body))).toBe(verdict);
});

it('finds an event by its code as people type it', async () => {
  const { id } = await eventOf(0);
  const typed = ` ${id.slice(0, 3)}-${id.slice(3)}`.toUpperCase();

  expect((await olga.call('GET /api/events/:event', { params: { event: typed } })).id).toBe(id);
});

it('limits how many events one member has going', async () => {
  for (let time = 0; time < limits.event.organised; time++) await eventOf(0);

  expect(await verdictOn(eventOf(0))).toBe('409 limit-reached');
});
