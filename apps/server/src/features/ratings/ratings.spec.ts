import { DAY_MS, limits } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { siteForTests } from '../../../test/site';
import { count, finish, pass, tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { ESTABLISHED, LEAD } from './rating';

const site = siteForTests({ games: [tally] });
let [ann, bob, cat, dan] = [];
beforeEach(async () => {
  await site.database.prisma.rating.deleteMany();
  [ann, bob, cat, dan] = await site.members('Ann', 'Bob', 'Cat', 'Dan');
});

/** Plays a game up to its last move. */
async function almost(players, scores, options) {
  const id = await site.table('tally', players, options);
  for (const [seat, player] of players.entries()) {
    if (player === 'bot') await site.clock.advance();
    for (let point = 0; point < (scores[seat] ?? 0); point++) await player.move(id, count);
    if (player !== 'bot') await player.move(id, pass);
  }
  return id;
}

async function play(players, scores = [1], options = {}) {
  const id = await almost(players, scores, options);
  await players[0].move(id, finish);
  await site.clock.advance(1000);
  return id;
}

const changes = async (id) =>
  (await ann.at(id, 'GET /api/tables/:id/ratings')).changes.map(({ change }) => change);
const profile = ({ id }) =>
  site.visitor.call('GET /api/players/:player', { params: { player: id } });
const rating = async (person) => (await profile(person)).careers[0]?.rating;
const leaders = (after?) =>
  site.visitor.call('GET /api/leaderboards/:game', {
    params: { game: 'tally', ...(after && { after }) },
  });

async function establish(person) {
  for (const opponent of [bob, cat, dan, bob, cat]) await play([person, opponent]);
}

it('moves the ratings of several players by their places, and tied players alike', async () => {
  const [first, second, third, last] = await changes(
    await play([ann, bob, cat, dan], [2, 1, 1, 0]),
  );

  expect(second).toBe(third);
  expect(first).toBeGreaterThan(Math.max(0, second));
  expect(last).toBeLessThan(Math.min(0, second));
  expect(await rating(ann)).toEqual({ points: 1500 + first, games: 1, provisional: true });
});

it('applies a result once, however often its move is sent', async () => {
  const id = await almost([ann, bob], [1]);
  const last = await ann.nextMove(id, finish);

  await Promise.all([ann.send(id, last), ann.send(id, last)]);
  await site.restart();
  await ann.send(id, last);

  expect(await rating(ann)).toMatchObject({ games: 1, points: 1500 + (await changes(id))[0] });
});

it('stores neither the result nor the ratings unless it can store both', async () => {
  const id = await almost([ann, bob], [1]);
  const run = (statement) => site.database.connection.transaction((sql) => sql(statement));
  await run('ALTER TABLE "Rating" ADD CONSTRAINT no_room CHECK (points >= 1500) NOT VALID');

  const verdict = await verdictOn(ann.move(id, finish));
  await run('ALTER TABLE "Rating" DROP CONSTRAINT no_room');

  expect([verdict, (await ann.look(id)).status, await changes(id)]).toEqual([
    '500 internal-error',
    'playing',
    [],
  ]);
  await ann.move(id, finish);
  expect(await changes(id)).toHaveLength(2);
});

it('rates only tables of registered people who wanted it', async () => {
  const guest = await site.guest();
  const ids = [
    await play([ann, guest]),
    await play([ann, bob, 'bot']),
    await play([ann, bob], [1], { rated: false }),
  ];
  const shared = await ann.create({ game: 'tally', seats: ['me', { local: 'Gran' }] });

  for (const id of [...ids, shared])
    expect([(await ann.look(id)).rated, await changes(id)]).toEqual([false, []]);
});

it('gives a player no place on the leaderboard until they are established', async () => {
  for (const opponent of [bob, cat, dan, bob].slice(0, ESTABLISHED.games - 1))
    await play([ann, opponent]);
  expect((await leaders()).leaders).toEqual([]);

  await play([ann, cat]);

  expect((await leaders()).leaders).toMatchObject([
    { player: { id: ann.id }, rating: { provisional: false } },
  ]);
});

it('lists provisional players apart, where many wins over a spare account count as one', async () => {
  const [spare] = await site.members('Spare');
  for (let game = 0; game < LEAD.most; game++) await play([dan, spare]);
  await play([ann, bob]);
  await play([bob, cat]);

  const { leaders: established, provisional } = await leaders();

  expect(established).toEqual([]);
  expect(provisional.map(({ player, beaten, met }) => [player.id, beaten, met])).toEqual([
    [bob.id, 1, 2],
    [ann.id, 1, 1],
    [dan.id, 1, 1],
    [cat.id, 0, 1],
    [spare.id, 0, 1],
  ]);
});

describe('a rating that does not move', () => {
  const reasons = async (id) => (await ann.at(id, 'GET /api/tables/:id/ratings')).unchanged;

  it('is explained by a game that ended at once', async () => {
    const id = await site.table('tally', [ann, bob]);
    await bob.command(id, 'resign');

    expect(await reasons(id)).toEqual([0, 1].map((seat) => ({ seat, why: 'early-end' })));
  });

  it('is explained by a newcomer, to an established player', async () => {
    await establish(ann);
    const [newcomer] = await site.members('New');

    const id = await play([ann, newcomer]);

    expect(await reasons(id)).toEqual([{ seat: 0, why: 'provisional-opponents' }]);
  });

  it('is explained by too many wins over one opponent', async () => {
    for (let game = 0; game < LEAD.most; game++)
      expect(await reasons(await play([ann, bob]))).toEqual([]);

    const id = await play([ann, bob]);

    expect(await reasons(id)).toEqual([0, 1].map((seat) => ({ seat, why: 'repeated-wins' })));
  });
});

describe('again and again', () => {
  const resignedAtOnce = async (id, spare) => spare.command(id, 'resign');
  const ways = [
    ['beating a bot', () => play([ann, 'bot'])],
    [
      'a spare account that resigns at once',
      async (spare) => resignedAtOnce(await site.table('tally', [ann, spare]), spare),
    ],
    ['a spare account that plays to lose', (spare) => play([ann, spare])],
  ];

  it.each(ways)('%s gives no newcomer a place', async (_, win) => {
    for (let game = 0; game < 8; game++) await win(dan);

    expect((await leaders()).leaders).toEqual([]);
    expect((await rating(ann))?.games ?? 0).toBeLessThanOrEqual(LEAD.most);
  });

  it.each(ways)('%s lifts nobody who is on it', async (_, win) => {
    await establish(ann);
    const [before, [spare]] = [await leaders(), await site.members('Spare')];

    for (let game = 0; game < 6; game++) await win(spare);

    expect((await leaders()).leaders).toEqual(before.leaders);
  });

  it('wins over a friend count again after a loss, and after a month', async () => {
    for (let game = 0; game < LEAD.most; game++) await play([ann, bob]);
    expect(await changes(await play([ann, bob]))).toEqual([]);

    await play([bob, ann]);
    expect(await changes(await play([ann, bob]))).toHaveLength(2);
    await site.clock.advance(LEAD.days * DAY_MS);
    expect(await changes(await play([ann, bob]))).toHaveLength(2);
  });
});

it('pages the leaderboard through ties', async () => {
  const ids = range(limits.rowsPerPage + 5).map((number) => `tied-${100 + number}`);
  const { player, rating } = site.database.prisma;
  await player.createMany({ data: ids.map((id) => ({ id, name: id, email: id })) });
  const tied = { game: 'tally', mu: 25, sigma: 1, points: 1500, established: true };
  await rating.createMany({ data: ids.map((playerId) => ({ playerId, ...tied })) });

  const first = await leaders();
  const second = await leaders(first.next);

  expect([...first.leaders, ...second.leaders].map(({ player }) => player.id)).toEqual(
    ids.reverse(),
  );
  expect(second.next).toBeNull();
});

describe('a profile', () => {
  const history = (reader) =>
    reader.call('GET /api/players/:player/games', { params: { player: ann.id } });

  it('has results, a chart and the latest games first', async () => {
    const ids = [
      await play([ann, bob]),
      await play([ann, bob], [0, 1]),
      await play([ann, cat], []),
    ];

    const { careers } = await profile(ann);
    const { games } = await history(bob);

    expect(careers).toMatchObject([{ game: 'tally', results: { won: 1, drew: 1, lost: 1 } }]);
    expect(games.map(({ table, outcome }) => [table.id, outcome])).toEqual([
      [ids[2], 'drew'],
      [ids[1], 'lost'],
      [ids[0], 'won'],
    ]);
    let points = 1500;
    expect(careers[0].chart.map((point) => point.points)).toEqual([
      1500,
      ...games.reverse().map(({ change }) => (points += change)),
    ]);
  });

  it('shows a private game to its owner alone', async () => {
    const id = await play([ann, bob], [1], { visibility: 'private' });

    expect(
      JSON.stringify([await history(cat), await history(site.visitor), await profile(ann)]),
    ).not.toContain(id);
    expect((await history(ann)).games).toMatchObject([{ table: { id } }]);
  });
});
