import { DAY_MS, type RequestBody } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { bareSocket } from '../../../test/by-hand';
import type { Person } from '../../../test/person';
import { caughtUp } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { count, pass, tally } from '../../../test/tally';
import { verdictOn, verdictsOn } from '../../../test/verdict';
import { TableStore } from '../storage/table-store';

type NewTable = RequestBody<'POST /api/tables'>;

const site = siteForTests({ games: [tally] });
let [ann, bob, cat]: Person[] = [];
beforeEach(async () => ([ann, bob, cat] = await site.guests('Ann', 'Bob', 'Cat')));

const open = (...seats: NewTable['seats']) => ann.create({ game: 'tally', seats });
const leave = (person: Person, id: string) => person.at(id, 'POST /api/tables/:id/leave');
const start = (id: string, host = ann) => host.at(id, 'POST /api/tables/:id/start');
const openSeat = (id: string, seat: number) =>
  ann.call('DELETE /api/tables/:id/seats/:seat', { params: { id, seat } });

async function seatsAt(id: string) {
  const { seats } = await site.visitor.look(id);
  return seats.map((seat) => ('name' in seat ? seat.name : seat.kind));
}

describe('creating a table', () => {
  it('makes it public and unclocked, and leaves it open', async () => {
    expect(await ann.look(await open('me', 'open'))).toMatchObject({
      status: 'open',
      visibility: 'public',
      clock: { kind: 'none' },
      hostId: ann.id,
      seq: 0,
      view: null,
      decision: null,
    });
  });

  it('starts the game if no seat is open, and a bot that is first moves', async () => {
    const id = await open('bot:normal', 'me');
    await site.clock.advance();

    expect(await ann.look(id)).toMatchObject({ status: 'playing', seq: 2, toAct: [1] });
  });

  it.each<[object, string]>([
    [{ game: 'chess' }, '400 unknown-game'],
    [{ seats: ['me'] }, '400 wrong-seat-count'],
    [{ seats: ['me', 'open', 'open', 'open', 'open'] }, '400 wrong-seat-count'],
    [{ seats: ['me', 'me'] }, '400 invalid-request'],
    [{ seats: ['me', { local: ' ' }] }, '400 invalid-name'],
    [{ clock: { kind: 'correspondence', days: 0 } }, '400 invalid-request'],
  ])('refuses %j', async (wrong, verdict) => {
    const table = ann.create({ game: 'tally', seats: ['me', 'open'], ...wrong });

    expect(await verdictOn(table)).toBe(verdict);
  });
});

describe('joining', () => {
  it('takes the first open seat, and the last to join starts the game', async () => {
    const id = await open('open', 'me', 'open');

    await bob.join(id);
    expect((await bob.look(id)).status).toBe('open');
    await cat.join(id);

    expect(await seatsAt(id)).toEqual(['Bob', 'Ann', 'Cat']);
    expect((await bob.look(id)).status).toBe('playing');
  });

  it('gives a double click one seat', async () => {
    const id = await open('me', 'open', 'open');

    expect(await verdictsOn([bob.join(id), bob.join(id)])).toEqual(['ok', 'ok']);
    expect(await seatsAt(id)).toEqual(['Ann', 'Bob', 'open']);
  });

  it('gives two seats to two of six who rush for them, and deals once', async () => {
    const id = await open('me', 'open', 'open');
    const crowd = await site.guests(...range(6).map(String));

    const verdicts = await verdictsOn(crowd.map((person) => person.join(id)));

    expect(verdicts).toEqual([...range(4).map(() => '409 table-full'), 'ok', 'ok']);
    expect((await ann.look(id)).seq).toBe(1);
  });

  it('either comes before the host closes the table, or finds it gone', async () => {
    const id = await open('me', 'open');

    const verdicts = await verdictsOn([bob.join(id), ann.at(id, 'DELETE /api/tables/:id')]);

    expect(verdicts.join()).toMatch(/^(404 no-such-table|409 table-started),ok$/);
  });
});

describe('leaving', () => {
  it('opens the seat again', async () => {
    const id = await open('me', 'open', 'open');
    await bob.join(id);

    await leave(bob, id);

    expect(await seatsAt(id)).toEqual(['Ann', 'open', 'open']);
  });

  it('makes someone else the host, who can start the game', async () => {
    const id = await open('me', { local: 'Kid' }, 'bot:easy', 'open');
    await openSeat(id, 1);
    await bob.join(id);

    await leave(ann, id);
    await start(id, bob);

    expect(await seatsAt(id)).toEqual(['Bob', 'bot']);
  });

  it('closes a table at which no person is left', async () => {
    const id = await open('me', { local: 'Kid' }, 'bot:easy', 'open');

    await leave(ann, id);

    expect(await verdictOn(ann.look(id))).toBe('404 no-such-table');
  });

  it('happens by itself to a guest who signs out, and so can never come back', async () => {
    const id = await open('me', 'open', 'open');
    await bob.join(id);
    const tab = await bob.watch(id);

    await ann.call('DELETE /api/sessions');

    await tab.until(({ table }) => table.hostId === bob.id);
    expect(await seatsAt(id)).toEqual(['open', 'Bob', 'open']);
  });
});

describe('the host', () => {
  it('seats one bot, or fills the table with them', async () => {
    const id = await open('me', 'open', 'open', 'open');
    const seatBots = (seat?: number) => ann.at(id, 'POST /api/tables/:id/bots', { seat });

    await seatBots(2);
    expect(await seatsAt(id)).toEqual(['Ann', 'open', 'bot', 'open']);
    expect(await verdictOn(seatBots(0))).toBe('409 seat-taken');
    expect(await verdictOn(seatBots(4))).toBe('404 no-such-seat');

    await seatBots();
    expect(await seatsAt(id)).toEqual(['Ann', 'bot', 'bot', 'bot']);
  });

  it('starts with fewer, but not with too few', async () => {
    const id = await open('open', 'open', 'me', 'open');
    expect(await verdictOn(start(id))).toBe('409 too-few-players');
    await bob.join(id);
    const tab = await ann.watch(id, { seat: 2 });

    await start(id);

    expect(await seatsAt(id)).toEqual(['Bob', 'Ann']);
    expect(await caughtUp(tab, 1)).toMatchObject({ status: 'playing', viewer: 1 });
  });

  it('closes the table, which those who watch it hear', async () => {
    const id = await open('me', 'open');
    const tab = await bob.watch(id);

    await ann.at(id, 'DELETE /api/tables/:id');

    const { problem } = await tab.until(({ table }) => !table);
    expect(problem?.code).toBe('no-such-table');
  });

  it('can change nothing once the game has started', async () => {
    const id = await site.table('tally', [ann, bob]);

    const verdicts = await verdictsOn([
      leave(ann, id),
      start(id),
      openSeat(id, 1),
      ann.at(id, 'POST /api/tables/:id/bots'),
      ann.at(id, 'DELETE /api/tables/:id'),
    ]);

    expect(new Set(verdicts)).toEqual(new Set(['409 table-started']));
  });
});

describe('a seat that changes hands at the start', () => {
  it.each(['before', 'while'])('is not heard by who began to watch it %s it did', async (when) => {
    // Starting without the open seats moves Bob out of seat 1, and Ann into it.
    const id = await open('bot:easy', 'open', 'me', 'open');
    await bob.join(id);
    await openSeat(id, 0);
    const socket = await bareSocket(site, { auth: { token: bob.token } });
    const heard: unknown[] = [];
    socket.on('table:step', (step) => heard.push(step));

    let starting: Promise<unknown> | undefined;
    if (when === 'while') {
      // Between reading the table and joining its audience, the host gets every chance to go first.
      const store = site.app.get(TableStore);
      store.read = async () => {
        Reflect.deleteProperty(store, 'read');
        const table = await store.read(id);
        starting = start(id);
        for (let trips = 0; trips < 15; trips++) await ann.call('GET /api/me');
        return table;
      };
    }
    await socket.emitWithAck('table:watch', { tableId: id });
    await (starting ?? start(id));
    await bob.move(id, pass);

    await socket.emitWithAck('table:seq', { tableId: id });
    // Ann's seat hears of her decision. A watcher who was still joining is put in Bob's new one.
    expect(heard.map(({ delta }) => delta.decisionId)).toEqual(when === 'while' ? [null] : []);
  });
});

it('lets people who share a device each look and move through their own seat', async () => {
  const id = await open('me', { local: 'Kid' });

  expect(await ann.look(id)).toMatchObject({ viewer: 'spectator', decision: null });
  await ann.move(id, pass, 0);
  await ann.move(id, count, 1);

  expect(await seatsAt(id)).toEqual(['Ann', 'Kid']);
  expect(await ann.look(id, 1)).toMatchObject({ viewer: 1, view: { scores: [0, 1] } });
});

it.each<[NewTable['clock'], number]>([
  [{ kind: 'none' }, 1],
  [{ kind: 'correspondence', days: 3 }, 7],
])('closes an unstarted table with the clock %j after %i days', async (clock, days) => {
  const id = await ann.create({ game: 'tally', seats: ['me', 'open'], clock });

  await site.clock.advance(days * DAY_MS - 2000);
  expect(await verdictOn(ann.look(id))).toBe('ok');
  await site.clock.advance(2000);
  expect(await verdictOn(ann.look(id))).toBe('404 no-such-table');
});
