import type { Move } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { upAndDown } from '@turnstone/up-and-down';
import type { Person } from '../../../test/person';
import { caughtUp } from '../../../test/playing';
import { Site, siteForTests } from '../../../test/site';
import { count, finish, pass, tally, tallyTogether } from '../../../test/tally';
import { verdictOn, verdictsOn } from '../../../test/verdict';
import { StepWriter } from '../storage/step-writer';

const games = [tally, tallyTogether, upAndDown];
const site = siteForTests({ games });
let [ann, bob]: Person[] = [];
let id: string;
beforeEach(async () => {
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('tally', [ann, bob]);
});

const storedSteps = () => site.database.prisma.step.count({ where: { tableId: id } });

describe('a move', () => {
  it('is on disk before anyone hears of it', async () => {
    const connection = await bob.connect();
    const tab = await bob.watch(id, { connection });
    const writer = site.app.get(StepWriter);
    let confirmed = false;
    const knownBeforeWriting: unknown[] = [];
    writer.write = async (...given) => {
      Reflect.deleteProperty(writer, 'write');
      // The reply to this would come after anything that had been sent to the tab.
      await connection.ask('table:seq', { tableId: id });
      knownBeforeWriting.push(confirmed, tab.get().table?.seq, (await bob.look(id)).seq);
      return writer.write(...given);
    };

    await ann.move(id, count).then(() => (confirmed = true));

    expect(knownBeforeWriting).toEqual([false, 1, 1]);
    expect(await storedSteps()).toBe(2);
    expect(await caughtUp(tab, 2)).toMatchObject({ view: { scores: [1, 0] } });
  });

  it('is refused with a reason while the database is away, and can then be sent again', async () => {
    const connection = await ann.connect();
    const move = await ann.nextMove(id, count);

    await site.withoutDatabase(async () => {
      const bySocket = connection.ask('table:move', { tableId: id, ...move });
      expect(await verdictOn(bySocket)).toBe('unavailable');
      expect(await verdictOn(ann.send(id, move))).toBe('503 unavailable');
    });

    expect(await ann.look(id)).toMatchObject({ seq: 1, view: { scores: [0, 0] } });
    expect(await ann.send(id, move)).toEqual({ seq: 2 });
  });

  it('leaves valid the decision of someone who is thinking at the same time', async () => {
    id = await site.table('tally-together', [ann, bob]);
    const bobs = await bob.nextMove(id, count);

    await ann.move(id, count);
    await ann.move(id, pass);

    expect(await bob.send(id, bobs)).toEqual({ seq: 4 });
  });
});

describe('a refused move changes nothing', () => {
  it.each<[string, (move: Move) => Partial<Move>, string]>([
    ['an unknown decision', () => ({ decisionId: 'never-offered' }), '409 stale-decision'],
    ['an unknown action', () => ({ action: { type: 'cheat' } }), '422 unknown-action'],
    ['a field too many', ({ action }) => ({ action: { ...action, by: 9 } }), '422 unknown-action'],
    ['no command id', () => ({ commandId: undefined }), '400 invalid-request'],
  ])('with %s', async (_, spoil, verdict) => {
    const before = await ann.look(id);
    const move = await ann.nextMove(id, count);

    expect(await verdictOn(ann.send(id, { ...move, ...spoil(move) }))).toBe(verdict);
    expect(await ann.look(id)).toEqual(before);
    expect(await ann.send(id, move)).toEqual({ seq: 2 });
  });

  it('and gives the rules’ own reason', async () => {
    id = await site.table('up-and-down', [ann, bob]);
    const player = [ann, bob][(await ann.look(id)).toAct[0]];
    const before = await player.look(id);

    await expect(player.move(id, { type: 'mix' })).rejects.toMatchObject({
      status: 422,
      problem: { kind: 'illegal-state', message: expect.stringContaining('8') },
    });
    expect(await player.look(id)).toEqual(before);
  });

  it('before the start or after the end', async () => {
    const move = await ann.nextMove(id, count);
    const unstarted = await ann.create({ game: 'tally', seats: ['me', 'open'] });
    await ann.move(id, finish);

    expect(await verdictOn(ann.send(unstarted, move))).toBe('409 table-not-started');
    expect(await verdictOn(ann.send(id, move))).toBe('409 game-over');
  });
});

describe('a double click, or a retry', () => {
  it('is one move and one log line, with the same reply, by HTTP and socket alike', async () => {
    const connection = await ann.connect();
    const move = await ann.nextMove(id, count);

    const replies = await Promise.all([
      ann.send(id, move),
      ann.send(id, move),
      connection.ask('table:move', { tableId: id, ...move }),
    ]);

    expect(replies).toEqual([{ seq: 2 }, { seq: 2 }, { seq: 2 }]);
    expect((await ann.at(id, 'GET /api/tables/:id/log')).log).toEqual([
      { seq: 1, events: [] },
      { seq: 2, events: [{ type: 'count', seat: 0 }] },
    ]);
  });

  it('gets the same reply after later moves, the game’s end and a restart', async () => {
    const move = await ann.nextMove(id, pass);
    await ann.send(id, move);
    await bob.command(id, 'resign', { commandId: 'last' });
    await site.restart();

    expect(await ann.send(id, move)).toEqual({ seq: 2 });
    expect(await bob.command(id, 'resign', { commandId: 'last' })).toEqual({ seq: 3 });
  });

  it('is not applied again even where it could be', async () => {
    await ann.move(id, count);
    await ann.move(id, count);
    const undo = () => ann.command(id, 'undo', { commandId: 'once' });

    expect([await undo(), await undo()]).toEqual([{ seq: 4 }, { seq: 4 }]);
    expect((await ann.look(id)).view).toMatchObject({ scores: [1, 0] });
  });

  it('on a page is sent once, and both clicks succeed', async () => {
    const tab = await ann.watch(id);
    await tab.move(count);

    await Promise.all([tab.move(count), tab.move(count)]);
    await Promise.all([tab.command('undo'), tab.command('undo')]);

    expect(await ann.look(id)).toMatchObject({ seq: 4, view: { scores: [1, 0] } });
  });

  it('is not what another player sends under the same command id', async () => {
    await ann.send(id, { ...(await ann.nextMove(id, pass)), commandId: '1' });

    expect(await bob.send(id, { ...(await bob.nextMove(id)), commandId: '1' })).toEqual({ seq: 3 });
  });
});

describe('commands in the same instant', () => {
  // The embedded database admits one node, which then plays both parts.
  let second = site;
  beforeAll(async () => {
    const { storage, clock } = site;
    if (storage.environment.DATABASE_URL)
      second = await new Site({ games, storage, clock }).start();
  });
  afterAll(() => second === site || second.close());

  it('for one decision: one is applied, and the other refused to its sender', async () => {
    for (const round of range(10)) {
      const move = await ann.nextMove(id, count);
      const rival = ann.via(second.url).send(id, { ...move, commandId: `rival-${round}` });

      expect(await verdictsOn([ann.send(id, move), rival])).toEqual(['409 stale-decision', 'ok']);
    }
    expect(await ann.look(id)).toMatchObject({ seq: 11, view: { scores: [10, 0] } });
  });

  it('for two seats: each is applied once', async () => {
    id = await site.table('tally-together', [ann, bob]);
    const far = bob.via(second.url);

    for (const round of range(10)) {
      const [anns, bobs] = [await ann.nextMove(id, count), await far.nextMove(id, count)];
      const replies = await Promise.all([ann.send(id, anns), far.send(id, bobs)]);

      expect(new Set(replies.map(({ seq }) => seq - 2 * round))).toEqual(new Set([2, 3]));
    }
    expect((await far.look(id)).view).toMatchObject({ scores: [10, 10] });
  });

  it('that are the same: both senders hear of one step', async () => {
    const move = await ann.nextMove(id, count);

    const replies = await Promise.all([ann.send(id, move), ann.via(second.url).send(id, move)]);

    expect(replies).toEqual([{ seq: 2 }, { seq: 2 }]);
    expect(await storedSteps()).toBe(2);
  });

  it('for the last seat: one person gets it', async () => {
    const open = await ann.create({ game: 'tally', seats: ['me', 'open'] });
    const cat = (await site.guest()).via(second.url);

    expect(await verdictsOn([bob.join(open), cat.join(open)])).toEqual(['409 table-full', 'ok']);
  });
});
