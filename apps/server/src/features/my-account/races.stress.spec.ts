import { jest } from '@jest/globals';
import { range } from '@turnstone/engine';
import { siteForTests, Site } from '../../../test/site';
import { embeddedStorage } from '../../../test/storage';
import { count, finish, pass, tally } from '../../../test/tally';
import { verdictOn, verdictsOn } from '../../../test/verdict';
import { DepartureService } from './departure.service';

describe('an account that is deleted between any two statements of a request', () => {
  // Every statement of the embedded database passes one method, where a deletion can be put in.
  let site, storage;
  beforeAll(async () => {
    storage = await embeddedStorage();
    site = await new Site({ games: [tally], storage }).start();
  });
  afterAll(() => site.close().then(() => storage.remove()));

  async function scene() {
    const [ann, bob] = await site.guests('Ann', 'Bob');
    const over = await site.table('tally', [ann, bob]);
    await ann.move(over, finish);
    const open = await bob.create({ game: 'tally', seats: ['me', 'open'] });
    return { ann, bob, over, open, said: await bob.say('Hello', over) };
  }

  /** Nothing if the request has no more than `statements`. */
  async function verdictWith(request, whom, statements) {
    const situation = await scene();
    const { connection } = site.database;
    const inTurn = connection.inTurn.bind(connection);
    let [seen, deleted] = [0];
    const spy = jest.spyOn(connection, 'inTurn').mockImplementation(async (...given) => {
      if (seen++ === statements) {
        spy.mockRestore();
        await (deleted = site.app.get(DepartureService).erase(situation[whom].id));
      }
      return inTurn(...given);
    });
    const verdict = await verdictOn(request(situation));
    spy.mockRestore();
    return deleted && verdict;
  }

  const mute = ({ ann, bob }) =>
    ann.call('PUT /api/me/shunned/:player', { params: { player: bob.id }, body: { how: 'mute' } });
  const report = ({ ann, bob, said }) =>
    ann.call('POST /api/reports', { body: { playerId: bob.id, messageId: said.id, text: 'Rude' } });
  const rematch = ({ ann, over }) => ann.at(over, 'POST /api/tables/:id/again');
  const seek = ({ ann }) => ann.call('PUT /api/me/seek', { body: { game: 'tally', players: 4 } });

  it.each([
    ['a rematch', 'ann', rematch],
    ['a rematch', 'bob', rematch],
    ['a mute', 'ann', mute],
    ['a mute', 'bob', mute],
    ['a report', 'ann', report],
    ['a report', 'bob', report],
    ['a join', 'ann', ({ ann, open }) => ann.join(open)],
    ['a new table', 'ann', ({ ann }) => ann.create({ game: 'tally', seats: ['me', 'open'] })],
    ['a search', 'ann', seek],
    ['a message', 'ann', ({ ann }) => ann.say('Bye')],
    ['a message at a table that closes', 'bob', ({ ann, open }) => ann.say('Bye', open)],
    [
      'a look at the chat',
      'bob',
      ({ ann, over }) => ann.call('GET /api/chat', { params: { tableId: over } }),
    ],
    ['a look at the lobby', 'bob', ({ ann }) => ann.call('GET /api/tables')],
    ['a look at oneself', 'ann', ({ ann }) => ann.call('GET /api/me')],
    ['a download', 'ann', ({ ann }) => ann.call('GET /api/me/data')],
    [
      'a look at the muted',
      'bob',
      async (them) => (await mute(them), them.ann.call('GET /api/me/shunned')),
    ],
  ])('%s, where it is %s’s, is done or refused as 401 or 404', async (_, whom, request) => {
    const verdicts = [];
    for (let verdict; (verdict = await verdictWith(request, whom, verdicts.length));)
      verdicts.push(verdict);

    expect(verdicts.length).toBeGreaterThan(0);
    expect(verdicts.filter((verdict) => !/^(ok|401|404|403 not-seated)/.test(verdict))).toEqual([]);
    expect(site.logs.splice(0)).toEqual([]);
  });
});

describe('on any database', () => {
  const site = siteForTests({ games: [tally] });

  it('two players delete their accounts while the third moves, with no deadlock', async () => {
    for (const round of range(12)) {
      const [ann, bob, cat] = await site.guests('Ann', 'Bob', 'Cat');
      const id = await site.table('tally', [cat, ann, bob, 'bot'], {
        clock: { kind: 'correspondence', days: 3 },
      });
      const move = await cat.nextMove(id, round % 2 ? pass : count);

      const verdicts = await verdictsOn([
        ann.call('DELETE /api/me'),
        bob.call('DELETE /api/me'),
        cat.send(id, move),
      ]);

      expect(verdicts).toEqual(['ok', 'ok', 'ok']);
    }
    expect(site.logs).toEqual([]);
  });

  it.each([
    ['Prisma', () => site.visitor.call('GET /api/chat'), 'Message'],
    ['the driver', async () => (await site.guest()).call('GET /api/me/inbox'), 'LostOutlet'],
    [
      'a transaction',
      async () => (await site.guest()).create({ game: 'tally', seats: ['me', 'open'] }),
      'Seat',
    ],
    ['signing in', () => site.guest(), 'Session'],
  ])('a mistake in a query through %s is a logged 500', async (_, request, table) => {
    const run = (statement) => site.database.connection.transaction((sql) => sql(statement));
    await run(`ALTER TABLE "${table}" RENAME TO mislaid`);

    const verdict = await verdictOn(request());

    await run(`ALTER TABLE mislaid RENAME TO "${table}"`);
    expect(verdict).toBe('500 internal-error');
    expect(site.logs.splice(0)).toEqual([
      expect.stringMatching(/A query failed: relation .* does not exist/),
    ]);
  });

  it('runs a transaction again that lost a deadlock, but not for ever', async () => {
    const losing = (times) => {
      let tries = 0;
      return site.database.transaction(async (queries) => {
        if (++tries <= times) await queries.$executeRaw`DO 'BEGIN RAISE deadlock_detected; END'`;
        return tries;
      });
    };

    expect(await losing(2)).toBe(3);
    await expect(losing(Infinity)).rejects.toMatchObject({ status: 503 });
  });
});
