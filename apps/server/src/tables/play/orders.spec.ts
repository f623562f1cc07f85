import { replayOf, verifyDeal } from '@turnstone/records';
import { bareSocket } from '../../../test/by-hand';
import { counting, orderedTally, passing } from '../../../test/ordered-tally';
import { Site, siteForTests } from '../../../test/site';
import { count, finish, pass, roll, tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';

const games = [orderedTally, tally];
const site = siteForTests({ games });
let [ann, bob, id] = [];
beforeEach(async () => {
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('ordered', [ann, bob], { clock: { kind: 'correspondence', days: 3 } });
});

const change = (person, request, table = id) =>
  person.at(table, 'POST /api/tables/:id/orders', request);
const give = (person, ...orders) => change(person, { give: orders });
const scores = async () => (await ann.look(id)).view.scores;

describe('standing orders', () => {
  it('are given while waiting, and carried out in turn', async () => {
    await give(bob, passing, counting(2));
    await site.clock.advance();
    expect(await scores()).toEqual([0, 0]);

    await ann.move(id, pass);
    await site.clock.advance();

    const table = await bob.look(id);
    expect([table.view.scores, table.toAct, table.orders.standing]).toEqual([
      [0, 2],
      [0],
      [passing],
    ]);
    const { log } = await ann.at(id, 'GET /api/tables/:id/log');
    expect(log.map(({ byOrder }) => byOrder)).toEqual([undefined, undefined, 1, 1, 1]);
  });

  it('leave a decision that they don’t cover to the player, who is told only then', async () => {
    await give(bob, counting(1));
    await ann.move(id, pass);
    expect((await bob.call('GET /api/me/inbox')).notifications).toEqual([]);

    await site.clock.advance();

    expect((await bob.look(id)).decision).not.toBeNull();
    expect(await bob.call('GET /api/me/inbox')).toMatchObject({
      turns: 1,
      notifications: [{ kind: 'turn' }],
    });
  });

  it('are secret, and so is the giving of them', async () => {
    const heard = [];
    for (const token of [ann.token, undefined]) {
      const socket = await bareSocket(site, { auth: { token } });
      await socket.emitWithAck('table:watch', { tableId: id });
      socket.onAny(
        (name, message) => name !== 'table:presence' && heard.push([name, message.orders]),
      );
      site.leftOpen.add(socket);
    }
    const own = await bob.watch(id);
    const seen = () =>
      Promise.all([ann.look(id), site.visitor.look(id), ann.call('GET /api/me/tables')]);
    const before = await seen();

    await give(bob, counting(7));
    await own.until(({ table }) => table.orders.standing.length === 1);

    expect(await seen()).toEqual(before);
    await ann.move(id, roll);
    await own.until(({ table }) => table.orders.stopped.length === 1);
    await seen();
    expect(heard).toEqual([
      ['table:step', undefined],
      ['table:step', undefined],
    ]);
  });

  it('stop by themselves, and say why until the player has moved', async () => {
    await give(bob, counting(2), passing);
    await ann.move(id, roll);
    await ann.move(id, pass);
    await site.clock.advance();

    const { orders, toAct } = await bob.look(id);
    expect([toAct, orders.standing]).toEqual([[1], []]);
    expect(orders.stopped.map(({ reason }) => reason.code)).toEqual([
      'rolled',
      'other-order-stopped',
    ]);
    await bob.move(id, count);
    expect((await bob.look(id)).orders.stopped).toEqual([]);
  });

  it.each([
    ['by name', [counting(2)], [passing]],
    ['as they were before they were partly played', [counting(3)], [passing]],
    ['alone, if one has ended meanwhile', [counting(2, 'ended')], [counting(2), passing]],
    ['all at once', 'all', []],
  ])('are withdrawn %s', async (_, withdraw, left) => {
    await give(bob, counting(2), passing);

    expect((await change(bob, { withdraw })).standing).toEqual(left);
  });

  it('are not played twice for a request that is repeated, or a double tap', async () => {
    const request = { commandId: 'once', give: [counting(1)] };
    await change(ann, request);
    await site.clock.advance();
    await change(ann, request);
    const tab = await ann.watch(id);
    await Promise.all([1, 2].map(() => tab.changeOrders({ give: [counting(1)] })));
    await site.clock.advance();

    expect(await scores()).toEqual([2, 0]);
  });

  it('are refused if they were given for a position that is long gone', async () => {
    const { seq } = await bob.look(id);
    const first = { seq, commandId: 'in-time', give: [counting(1)] };
    await ann.move(id, count);
    await site.clock.advance(3000);
    await change(bob, first);
    await site.clock.advance(1);
    await ann.move(id, count);

    expect(await verdictOn(change(bob, { seq, give: [passing] }))).toBe('409 stale-decision');
    expect((await change(bob, first)).standing).toEqual([counting(1)]);
    expect((await change(bob, { seq, withdraw: 'all' })).standing).toEqual([]);
  });

  it('leave a notice of the turn when they are withdrawn just before they play', async () => {
    await give(bob, passing);
    await ann.move(id, pass);
    const tab = await bob.connect();
    const told = new Promise((resolve) => tab.on('inbox:changed', resolve));

    await change(bob, { withdraw: 'all' });

    await told;
    expect((await bob.call('GET /api/me/inbox')).notifications).toMatchObject([{ kind: 'turn' }]);
  });

  it('are all refused if one is, and by a game that has none', async () => {
    expect(await verdictOn(give(bob, passing, { type: 'dance' }))).toBe('422 unknown-order');
    expect((await bob.look(id)).orders.standing).toEqual([]);

    const plain = await site.table('tally', [ann, bob]);
    expect(await verdictOn(change(bob, { give: [passing] }, plain))).toBe('422 unknown-order');
    expect((await bob.look(plain)).orders).toBeUndefined();
  });

  it('survive a restart, even when one is due', async () => {
    await give(bob, counting(1), passing);
    await ann.move(id, pass);

    await site.restart();
    await site.clock.advance(10_000);

    expect([await scores(), (await ann.look(id)).toAct]).toEqual([[0, 1], [0]]);
  });

  it('are stopped by their player’s undo', async () => {
    await give(ann, counting(1));
    await site.clock.advance();
    await give(ann, counting(5));

    await ann.command(id, 'undo');
    await site.clock.advance();

    expect(await scores()).toEqual([0, 0]);
    expect((await ann.look(id)).orders.stopped).toEqual([
      { order: counting(5), reason: { code: 'undone' } },
    ]);
  });

  it('don’t turn down an offer to end, and the game verifies', async () => {
    await give(bob, counting(1));
    await ann.command(id, 'offer-end');
    await ann.move(id, pass);
    await site.clock.advance();

    await bob.command(id, 'offer-end', { agrees: true });

    const record = await ann.at(id, 'GET /api/tables/:id/export');
    expect(verifyDeal(replayOf(record, games)).fair).toBe(true);
  });

  it('are forgotten when the game ends', async () => {
    await give(bob, counting(7));
    await ann.move(id, finish);

    expect(
      (await site.database.prisma.table.findUnique({ where: { id } })).instructions,
    ).toBeNull();
  });

  (process.env.TEST_DATABASE_URL ? it : it.skip)(
    'hold as they were last changed, on any node',
    async () => {
      const other = await new Site({ games, storage: site.storage, clock: site.clock }).start();
      await give(bob, counting(1));
      await change(bob.via(other.url), { withdraw: 'all', give: [counting(3)] });
      const { decisionId } = await ann.via(other.url).look(id);

      await ann.send(id, { commandId: 'a', decisionId, action: pass });
      await site.clock.advance();

      await other.close();
      expect(await scores()).toEqual([0, 3]);
    },
  );
});
