import { DAY_MS, HOUR_MS } from '@turnstone/contracts';
import { orderedTally } from '../../../test/ordered-tally';
import { siteForTests } from '../../../test/site';
import { count, finish, pass, tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';

const site = siteForTests({ games: [orderedTally, tally] });
let [ann, bob] = [];
beforeEach(async () => ([ann, bob] = await site.guests('Ann', 'Bob')));

const byPost = (days, game = 'ordered') =>
  site.table(game, [ann, bob], { clock: { kind: 'correspondence', days } });
const inbox = (person) => person.call('GET /api/me/inbox');
const tablesOf = async (person) => (await person.call('GET /api/me/tables')).tables;

describe('a table’s card', () => {
  it('has the stage, the scores, the deadline and the last move, listed or pushed', async () => {
    const id = await byPost(2);
    const lobby = await bob.lobby();
    await site.clock.advance(HOUR_MS);
    await ann.move(id, count);
    await ann.move(id, pass);
    const movedAt = new Date(site.clock.now()).toISOString();
    await site.clock.advance(HOUR_MS);
    await ann.command(id, 'offer-end');

    const { tables, now } = await bob.call('GET /api/me/tables');

    expect(tables[0]).toMatchObject({
      movedAt,
      progress: {
        summary: { stage: { round: 1, of: 10 }, scores: [1, 0] },
        deadlines: [null, now + 47 * HOUR_MS],
      },
    });
    expect((await lobby.until(({ mine }) => mine[0].toAct[0] === 1)).mine).toEqual(tables);
  });

  it('has no summary if its game supplies none', async () => {
    await byPost(2, 'tally');

    expect((await tablesOf(ann))[0].progress.summary).toBeNull();
  });

  it.each([
    ['  Friday \n league ', 'Friday league'],
    ['   ', undefined],
  ])('named %j is called %j, and so is its rematch', async (name, shown) => {
    const id = await ann.create({ game: 'tally', name, seats: ['me', 'bot:easy'] });
    await ann.move(id, finish);
    await ann.at(id, 'POST /api/tables/:id/again');

    expect((await tablesOf(ann)).map((table) => table.name)).toEqual([shown, shown]);
  });

  it('can’t have too long a name', async () => {
    const body = { game: 'tally', name: 'x'.repeat(41), seats: ['me', 'open'] };

    expect(await verdictOn(ann.create(body))).toBe('400 invalid-name');
  });
});

it('lists the most urgent turn first', async () => {
  const [slow, soon] = [await byPost(7), await byPost(1)];
  const untimed = await site.table('tally', [ann, bob]);
  const middling = await byPost(3);

  expect((await tablesOf(ann)).map(({ id }) => id)).toEqual([soon, middling, slow, untimed]);
});

it('counts turns until they are played, however often the inbox is read', async () => {
  const [first] = [await byPost(3), await byPost(3)];
  await ann.call('POST /api/me/inbox/read');
  expect(await inbox(ann)).toMatchObject({ turns: 2, unread: 0 });

  await ann.move(first, pass);

  expect([(await inbox(ann)).turns, (await inbox(bob)).turns]).toEqual([1, 1]);
});

it('counts no turn that a stand-in plays', async () => {
  const id = await byPost(1);
  await site.clock.advance(DAY_MS);

  await bob.command(id, 'stand-in');

  expect((await inbox(ann)).turns).toBe(0);
});

it('tells a player where they last moved, and shows them their own view of it', async () => {
  const id = await byPost(3);
  const { seq } = await ann.move(id, pass);
  await bob.move(id, count);

  expect([(await ann.look(id)).lastOwnMove, (await site.visitor.look(id)).lastOwnMove]).toEqual([
    seq,
    undefined,
  ]);
  const { view } = await ann.call('GET /api/tables/:id/moments/:seq', {
    params: { id, seq, seat: 0 },
  });
  expect(view.scores).toEqual([0, 0]);
});

describe('a reminder', () => {
  const kinds = async () => (await inbox(ann)).notifications.map(({ kind, read }) => [kind, read]);

  it.each([
    [1, 18],
    [3, 54],
    [14, 312],
  ])('for a clock of %i days comes once, after %i hours', async (days, hours) => {
    await byPost(days);
    await ann.call('POST /api/me/inbox/read');

    await site.clock.advance(hours * HOUR_MS - 1);
    expect(await kinds()).toEqual([['turn', true]]);
    await site.clock.advance(60_000);
    expect(await kinds()).toEqual([['reminder', false]]);

    await ann.call('POST /api/me/inbox/read');
    await site.clock.advance(4 * HOUR_MS);
    expect(await kinds()).toEqual([['reminder', true]]);
  });

  it('comes again if its player makes only a part of their turn', async () => {
    const id = await byPost(1);
    await site.clock.advance(18 * HOUR_MS);

    await ann.move(id, count);

    expect(await kinds()).toEqual([['turn', true]]);
    await site.clock.advance(18 * HOUR_MS);
    expect(await kinds()).toEqual([['reminder', false]]);
  });

  it('waits for days away, and goes with the move', async () => {
    const id = await byPost(1);
    await ann.call('PUT /api/me/away', { body: { days: 2 } });
    await site.clock.advance(2 * DAY_MS);
    expect(await kinds()).toEqual([['turn', false]]);

    await site.clock.advance(18 * HOUR_MS);
    expect(await kinds()).toEqual([['reminder', false]]);
    await ann.move(id, pass);
    expect(await kinds()).toEqual([]);
  });
});
