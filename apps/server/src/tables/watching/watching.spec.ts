import { LiveTable } from '@turnstone/client';
import { ABSENCE_MS } from '@turnstone/contracts';
import { DRAGONS, setUp, underlings, type State } from '@turnstone/underlings';
import { bareSocket } from '../../../test/by-hand';
import type { Person } from '../../../test/person';
import { caughtUp, playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { count, pass, tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { REMEMBERED_MS } from './presence.service';

const [thief] = DRAGONS.filter(({ domestic }) => domestic[0]?.kind === 'steal-dragon');

/** In the first round, seat 1 hatches a dragon that steals another, when nobody has one. */
const withIdleThief: typeof underlings = {
  ...underlings,
  setup(players, table) {
    const deck = DRAGONS.map(({ id }) => id).filter((id) => id !== thief.id);
    const state = setUp(players, table, { deck });
    const { incubator, handlers } = state.players[1];
    incubator.push({ dragon: thief.id, lifted: 0, due: 1 });
    handlers.push({ id: 2, place: { at: 'incubator', dragon: thief.id }, mayMove: false });
    return { ...state, leftOut: [] };
  },
};

const site = siteForTests({ games: [tally, withIdleThief] });
let [ann, bob, cat]: Person[] = [];
let id: string;
beforeEach(async () => {
  [ann, bob, cat] = await site.guests('Ann', 'Bob', 'Cat');
  id = await site.table('tally', [ann, bob]);
});

describe('spectators', () => {
  it('join at any time, get the log so far, and follow from there', async () => {
    await ann.move(id, count);
    const tab = await site.visitor.watch(id);
    await ann.move(id, pass);

    expect(await caughtUp(tab, 3)).toMatchObject({ viewer: 'spectator', decisionId: null });
    expect(tab.get().log.map(({ seq }) => seq)).toEqual([1, 2, 3]);
    expect(tab.get().step).toEqual({ seq: 3, events: [{ type: 'pass', seat: 0 }] });
  });

  it('are counted once each, however many tabs they have, and players not at all', async () => {
    const tab = await ann.watch(id);
    const counted = (spectators: number) =>
      tab.until(({ presence }) => presence.spectators === spectators);
    await bob.watch(id, { seat: 'spectator' });
    const catsTabs = [await cat.watch(id), await cat.watch(id)];
    const connection = await site.visitor.connect();

    expect((await site.visitor.watch(id, { connection })).get().presence.spectators).toBe(2);
    await counted(2);
    connection.close();
    await counted(1);
    for (const catsTab of catsTabs) catsTab.close();
    await counted(0);
  });

  it('hear no more of a table that they left, however soon after coming', async () => {
    const socket = await bareSocket(site);
    const heard: unknown[] = [];
    socket.on('table:step', (step) => heard.push(step));

    await Promise.all([
      socket.emitWithAck('table:watch', { tableId: id }),
      socket.emitWithAck('table:unwatch', { tableId: id }),
    ]);
    await ann.move(id, count);

    await socket.emitWithAck('table:seq', { tableId: id });
    expect(heard).toEqual([]);
  });

  it('still hear of a table that they left and opened again at once', async () => {
    const connection = await cat.connect();
    new LiveTable(connection, id).close();
    const tab = await cat.watch(id, { connection });

    await ann.move(id, count);

    await connection.ask('table:seq', { tableId: id });
    expect(tab.get().step?.seq).toBe(2);
  });
});

describe('a player', () => {
  it('moves from any of their tabs, and all of them follow', async () => {
    const tabs = [await ann.watch(id), await ann.watch(id), await ann.watch(id)];

    for (const [moves, tab] of tabs.entries()) {
      await caughtUp(tab, 1 + moves);
      await tab.move(count);
    }

    for (const tab of tabs) expect((await caughtUp(tab, 4)).view).toMatchObject({ scores: [3, 0] });
  });

  it('is shown as here until their last tab closes', async () => {
    const [first, last] = [await ann.connect(), await ann.connect()];
    for (const connection of [first, last]) await ann.watch(id, { connection });
    await first.ask('table:unwatch', { tableId: id });
    const tab = await bob.watch(id);
    expect(tab.get().presence.goneSince).toEqual([null, null]);
    await site.clock.advance(1000);

    last.close();

    const { presence } = await tab.until(({ presence }) => presence.goneSince[0] !== null);
    expect(presence).toEqual({ spectators: 0, goneSince: [(await bob.look(id)).now, null] });
  });

  it('who left long ago is forgotten, and still absent', async () => {
    await site.clock.advance(1000);
    const { now: left } = await ann.look(id);
    const goneSince = async () => (await bob.watch(id)).get().presence.goneSince[0];

    await site.clock.advance(REMEMBERED_MS);
    expect(await goneSince()).toBe(left);
    await site.clock.advance(1);
    expect(await goneSince()).toBeLessThan(left);

    await bob.command(id, 'claim-win');
    expect((await bob.look(id)).status).toBe('finished');
  });

  it.each<[string, () => Promise<unknown>]>([
    ['looks', () => ann.look(id)],
    ['only sends commands', () => ann.command(id, 'offer-end')],
  ])('with no socket is not absent while their script %s', async (_, request) => {
    const tab = await bob.watch(id);
    await site.clock.advance(ABSENCE_MS);

    await request();

    expect(await verdictOn(bob.command(id, 'claim-win'))).toBe('409 nobody-overdue');
    const { now } = await bob.look(id);
    await tab.until(({ presence }) => presence.goneSince[0] === now);
  });

  it('who shares a device hears only the seat that the page looks through', async () => {
    id = await ann.create({ game: 'tally', seats: ['me', { local: 'Kid' }] });
    const tab = await ann.watch(id, { seat: 0 });
    await tab.move(count);

    await tab.lookThrough(1);
    await ann.move(id, count, 0);
    expect(await caughtUp(tab, 3)).toMatchObject({ viewer: 1, decisionId: null });

    await ann.move(id, pass, 0);
    await caughtUp(tab, 4);
    expect(await verdictOn(tab.move(count))).toBe('ok');
  });
});

it('says on the page that the database is away, until it is back', async () => {
  const tab = await ann.watch(id);

  await site.withoutDatabase(async () => {
    expect(await verdictOn(tab.move(count))).toBe('unavailable');
    expect(tab.get()).toMatchObject({ problem: { code: 'unavailable' }, table: { seq: 1 } });
  });
  await tab.heartbeat();

  expect(tab.get().problem).toBeUndefined();
});

describe('an effect that demands a choice, and has no option', () => {
  it.each(['a person', 'a bot'])('is announced and skipped for %s', async (owner) => {
    id = await site.table('underlings', [ann, owner === 'a bot' ? 'bot' : bob]);

    await playOn(id, [ann, bob], {
      bots: () => site.clock.advance(),
      until: ({ view }) => (view as State).round > 1,
    });

    const { log } = await site.visitor.at(id, 'GET /api/tables/:id/log');
    expect(log.flatMap(({ events }) => events)).toContainEqual({
      type: 'effect-fizzled',
      dragon: thief.id,
    });
  });
});
