import { jest } from '@jest/globals';
import { range } from '@turnstone/engine';
import { bareSocket } from '../../../test/by-hand';
import { hold } from '../../../test/hold';
import { siteForTests } from '../../../test/site';
import { count, finish, tally } from '../../../test/tally';
import { ListingService } from '../listing.service';
import { ARCHIVE_EVERY_MS } from '../storage/archiver';
import { StepReader } from '../storage/step-reader';
import { STEPS_A_BLOCK } from '../storage/steps.repository';

const site = siteForTests({ games: [tally], settings: { ADDRESS_LIMIT_SCALE: '1' } });
let [ann, bob, id] = [];
beforeEach(async () => {
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('tally', [ann, bob]);
});
afterEach(() => jest.restoreAllMocks());

const socketOf = ({ token }) => bareSocket(site, { auth: { token } });

/** How many of `flood`'s requests were answered before a move that was sent after them all. */
async function answeredBeforeAMove(flood) {
  const [socket, move] = [await socketOf(ann), await ann.nextMove(id, count)];
  let answered = 0;
  const requests = flood().map((request) => request.catch(() => undefined).then(() => answered++));
  await Promise.race(requests);
  const reply = await socket.emitWithAck('table:move', { tableId: id, ...move });
  const before = answered;
  await Promise.all(requests);
  expect(reply).toHaveProperty('ok');
  return before;
}

describe('a move', () => {
  it('does not wait for a spectator who is being shown the table, and who then has it', async () => {
    const socket = await bareSocket(site);
    const reading = hold(site.app.get(StepReader), 'log');
    const watched = socket.emitWithAck('table:watch', { tableId: id });
    await reading.reached;

    expect(await ann.move(id, count)).toEqual({ seq: 2 });

    reading.release();
    const { table, log } = (await watched).ok;
    expect([table.seq, log.map(({ seq }) => seq)]).toEqual([2, [1, 2]]);
  });

  it.each([
    ['watches', () => ['table:watch', { tableId: id }]],
    ['looks at the lobby', () => ['lobby:watch', {}]],
    [
      'commands that are refused',
      (n) => ['table:command', { tableId: id, type: 'undo', commandId: `${n}` }],
    ],
    [
      'offers',
      (n) => ['table:command', { tableId: id, type: n % 2 ? 'decline-end' : 'offer-end' }],
    ],
  ])('overtakes a rival’s 499 %s', async (_, message) => {
    const rival = await socketOf(bob);
    const flood = () => range(499).map((n) => rival.emitWithAck(...message(n)));

    expect(await answeredBeforeAMove(flood)).toBeLessThan(250);
  });
});

it('stores a move ahead of the queries that are waiting', async () => {
  const [socket, move] = [await socketOf(ann), await ann.nextMove(id, count)];
  let answered = 0;
  const reads = range(200).map(() =>
    site.database.sql`SELECT pg_sleep(0.01)::text`.then(() => answered++),
  );

  await socket.emitWithAck('table:move', { tableId: id, ...move });

  expect(answered).toBeLessThan(150);
  await Promise.all(reads);
});

it('shows a crowd the table from one reading of each step of its log', async () => {
  const crowd = await Promise.all((await site.guests(...'abcdefghijklmnopqrst')).map(socketOf));
  const reads = jest.spyOn(site.app.get(StepReader), 'stepsIn');
  const logs = async () => {
    const watching = crowd.map((one) => one.emitWithAck('table:watch', { tableId: id }));
    return (await Promise.all(watching)).map(({ ok }) => ok.log.map(({ seq }) => seq));
  };

  expect(await logs()).toEqual(crowd.map(() => [1]));
  await ann.move(id, count);
  expect(await logs()).toEqual(crowd.map(() => [1, 2]));

  const spans = reads.mock.calls.flat().filter(({ part }) => part === 'log');
  expect(spans.map(({ after, last }) => [after, last])).toEqual([
    [0, 1],
    [1, 2],
  ]);
});

it('serves one visitor’s requests for a list one at a time, and others’ meanwhile', async () => {
  const listing = site.app.get(ListingService);
  const reading = hold(listing, 'of');
  const order = [];
  const ask = (person, name) => person.call('GET /api/me/tables').then(() => order.push(name));
  const first = ask(ann, 'first');
  await reading.reached;

  const second = ask(ann, 'second');
  await ask(bob, 'other');
  await ask(bob, 'other');
  await ann.look(id);
  reading.release();
  await Promise.all([first, second]);

  expect(order).toEqual(['other', 'other', 'first', 'second']);
});

describe('a long game', () => {
  const STEPS = 12 * STEPS_A_BLOCK;
  let long, firstMove;
  beforeAll(async () => {
    const player = await site.guest('Cat');
    long = { player, id: await player.create({ game: 'tally', seats: ['me', { local: 'Kid' }] }) };
    const socket = await socketOf(player);
    const moveAt = (seq, action) => ({
      tableId: long.id,
      commandId: `${seq}`,
      decisionId: `${seq}-0`,
      action,
    });
    firstMove = moveAt(1, count);
    for (let seq = 1; seq < STEPS; seq++) {
      await socket.emitWithAck('table:move', moveAt(seq, seq < STEPS - 1 ? count : finish));
    }
  });

  /** The most steps that one statement has brought from the database during `work`. */
  async function mostStepsAtOnce(work) {
    const sql = jest.spyOn(site.database, 'sql');
    await work();
    const replies = await Promise.all(sql.mock.results.map(({ value }) => value));
    return Math.max(...replies.map((rows) => rows.flatMap(({ steps }) => steps ?? []).length));
  }

  it('is exported a block at a time, however many ask at once', async () => {
    const crowd = await site.guests(...'abcdefgh');
    let records;

    const most = await mostStepsAtOnce(async () => {
      records = await Promise.all(
        crowd.map((one) => one.at(long.id, 'GET /api/tables/:id/export')),
      );
    });

    expect(records.map(({ steps }) => steps.length)).toEqual(crowd.map(() => STEPS));
    expect(most).toBe(STEPS_A_BLOCK);
  });

  it('goes into a player’s own data likewise', async () => {
    let data;
    const most = await mostStepsAtOnce(
      async () => (data = await long.player.call('GET /api/me/data')),
    );

    expect([data.games[0].record.steps.length, most]).toEqual([STEPS, STEPS_A_BLOCK]);
  });

  it('still knows its first command once it is archived', async () => {
    await site.clock.advance(ARCHIVE_EVERY_MS);
    expect(await site.database.prisma.step.count({ where: { tableId: long.id } })).toBe(0);

    expect(await long.player.send(long.id, firstMove)).toEqual({ seq: 2 });
  });
});
