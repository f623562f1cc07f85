import { invitedTo } from '@turnstone/contracts';
import { siteForTests } from '../../../test/site';
import { tally, tallyTogether } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { MATCH_LIFETIME_MS, OFFER_BOTS_MS, SEEK_LIFETIME_MS } from './matchmaking.service';

const site = siteForTests({ games: [tally, tallyTogether] });
let [ann, bob, cat] = [];
beforeEach(async () => {
  await site.clock.advance(SEEK_LIFETIME_MS);
  [ann, bob, cat] = await site.members('Ann', 'Bob', 'Cat');
});

const seek = (person, wanted = {}) =>
  person.call('PUT /api/me/seek', { body: { game: 'tally', players: 2, ...wanted } });
const rate = ({ id: playerId }, points) =>
  site.database.prisma.rating.create({
    data: { playerId, game: 'tally', mu: 25 + (points - 1500) / 40, sigma: 1, points },
  });
const block = (person, { id }) =>
  person.call('PUT /api/me/shunned/:player', { params: { player: id }, body: { how: 'block' } });

describe('a quick match', () => {
  it('brings seekers to one rated table, which starts when all have sat down', async () => {
    const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 1 };
    for (const person of [ann, bob])
      expect((await seek(person, { players: 3, clock })).tableId).toBeNull();

    const { tableId } = await seek(cat, { players: 3, clock });

    for (const person of [ann, bob, cat]) {
      expect(await seek(person, { players: 3, clock })).toMatchObject({ tableId });
      await person.join(tableId);
    }
    expect(await ann.look(tableId)).toMatchObject({ status: 'playing', rated: true, clock });
    expect((await seek(ann, { players: 3, clock })).tableId).toBeNull();
  });

  it('keeps other delays apart, and takes one of 0 for none', async () => {
    const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 0 };
    await seek(ann, { clock });

    expect((await seek(bob, { clock: { ...clock, delaySeconds: 8 } })).tableId).toBeNull();
    expect((await seek(cat, { clock: { ...clock, delaySeconds: 0 } })).tableId).not.toBeNull();
  });

  it('matches nobody twice when all ask at once', async () => {
    const crowd = await site.guests(...'abcdefgh');

    await Promise.all(crowd.map((person) => seek(person)));

    const ids = await Promise.all(crowd.map(async (person) => (await seek(person)).tableId));
    const tables = await Promise.all([...new Set(ids)].map((id) => ann.look(id)));
    expect(tables.flatMap(invitedTo).sort()).toEqual(crowd.map(({ id }) => id).sort());
  });

  it.each([
    [{ game: 'tally-together' }],
    [{ players: 3 }],
    [{ clock: { kind: 'correspondence', days: 1 } }],
    [{ rated: false }],
  ])('keeps apart someone who wants %j', async (wanted) => {
    await seek(ann);
    expect((await seek(bob, wanted)).tableId).toBeNull();
  });

  it('prefers the nearest in rating', async () => {
    await Promise.all([rate(ann, 1400), rate(bob, 1590)]);
    await seek(ann);
    await seek(bob);

    const { tableId } = await seek(cat);

    expect(invitedTo(await cat.look(tableId)).sort()).toEqual([bob.id, cat.id].sort());
  });

  it('reaches further as the wait grows, and offers bots meanwhile', async () => {
    await rate(ann, 2300);
    const states = [];
    for (let state = await seek(ann); !state.tableId; state = await seek(ann)) {
      states.push(state);
      await site.clock.advance(5000);
      await seek(bob);
    }

    expect(states.map(({ waitedMs }) => waitedMs)).toEqual([
      0, 5000, 10_000, 15_000, 20_000, 25_000,
    ]);
    expect(states.find(({ offerBots }) => offerBots).waitedMs).toBe(OFFER_BOTS_MS);
  });

  it.each([
    ['has stopped asking', () => site.clock.advance(SEEK_LIFETIME_MS)],
    ['has given up', () => ann.call('DELETE /api/me/seek')],
    ['blocks the other', () => block(ann, bob)],
    ['is blocked by the other', () => block(bob, ann)],
  ])('passes over someone who %s', async (_, happen) => {
    await seek(ann);
    await happen();
    expect((await seek(bob)).tableId).toBeNull();
  });

  it.each([
    ['has closed the page', () => site.clock.advance(MATCH_LIFETIME_MS)],
    ['gives up too late', () => ann.call('DELETE /api/me/seek')],
    ['asks for something else', () => seek(ann, { players: 3 })],
  ])('goes on for someone who sat down, if their match %s', async (_, happen) => {
    await seek(ann);
    const { tableId } = await seek(bob);
    await bob.join(tableId);
    await site.clock.advance(1000);
    expect(await seek(bob)).toMatchObject({ tableId });

    await happen();

    expect(await verdictOn(bob.look(tableId))).toBe('404 no-such-table');
    const resumed = await seek(bob);
    expect([resumed.tableId, resumed.waitedMs >= 1000]).toEqual([null, true]);
    expect(invitedTo(await cat.look((await seek(cat)).tableId))).toEqual([bob.id, cat.id]);
    expect((await bob.call('GET /api/me/inbox')).notifications).toEqual([]);
  });

  it('is no invitation, so nobody is told that it was accepted or declined', async () => {
    for (const answer of ['join', 'leave']) {
      await seek(ann);
      const { tableId } = await seek(bob);
      const [host, other] = (await ann.look(tableId)).hostId === ann.id ? [ann, bob] : [bob, ann];
      await host.join(tableId);

      await other.at(tableId, `POST /api/tables/:id/${answer}`);

      expect((await host.call('GET /api/me/inbox')).notifications).toEqual([]);
    }
  });

  it('keeps its table for someone who sat down and then stops looking', async () => {
    await seek(ann);
    const { tableId } = await seek(bob);
    await bob.join(tableId);
    await bob.call('DELETE /api/me/seek');

    await ann.join(tableId);
    await site.clock.advance(MATCH_LIFETIME_MS);

    expect((await ann.look(tableId)).status).toBe('playing');
  });

  it.each([
    ['a guest', undefined, 'a member', undefined, 'unrated'],
    ['a member', undefined, 'a guest', true, 'unrated'],
    ['a guest', undefined, 'a member', false, 'unrated'],
    ['a guest', true, 'a guest', false, 'unrated'],
    ['a member', false, 'a member', false, 'unrated'],
    ['a member', undefined, 'a member', true, 'rated'],
    ['a guest', undefined, 'a member', true, 'no game'],
    ['a member', true, 'a member', false, 'no game'],
  ])(
    'for %s with rated: %s and %s with rated: %s is: %s',
    async (one, onesWish, other, othersWish, game) => {
      const someone = (kind, member) => (kind === 'a guest' ? site.guest() : member);
      await seek(await someone(one, ann), { rated: onesWish });

      const { tableId } = await seek(await someone(other, bob), { rated: othersWish });

      const table = tableId && (await cat.look(tableId));
      expect(table ? (table.rated ? 'rated' : 'unrated') : 'no game').toBe(game);
    },
  );
});
