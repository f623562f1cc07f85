import { readRecord, verifyDeal } from '@turnstone/records';
import { conformance } from '@turnstone/testkit';
import type { Person } from '../person';
import { siteForTests } from '../site';
import { verdictOn } from '../verdict';
import { heave, rest, tug } from './tug';

const site = siteForTests({ games: [tug] });
const PAIRS = [
  [0, 2],
  [1, 3],
];

let [ann, bob, cy, di]: Person[] = [];
beforeAll(async () => ([ann, bob, cy, di] = await site.members('Ann', 'Bob', 'Cy', 'Di')));

/** Each of `people` makes one move, in turn: "h" heaves, and "r" rests. */
async function pull(id: string, people: Person[], moves: string) {
  for (const [turn, move] of [...moves].entries())
    await people[turn % people.length].move(id, move === 'h' ? heave : rest);
  return people[0].look(id);
}

const ranksOf = ({ result }) => result?.standings?.map(({ rank }) => rank) ?? result?.kind;
const ask = (person: Person, route) => person.call(route, { params: { player: person.id } });

async function outcomeFor(person: Person, id: string) {
  const { games } = await ask(person, 'GET /api/players/:player/games');
  return games.find(({ table }) => table.id === id).outcome;
}

async function verified(id: string, change = {}) {
  const record = { ...(await ann.at(id, 'GET /api/tables/:id/export')), ...change };
  return verifyDeal(await readRecord(new Blob([JSON.stringify(record)]), [tug])).fair;
}

it.each(conformance(tug))('%s', (_, check) => check());

describe('options', () => {
  it('are listed with the game, as are its sides', async () => {
    const { games } = await site.visitor.call('GET /api/games');

    expect(games[0]).toMatchObject({ options: tug.options, best: 'highest' });
    expect(games[0].sides).toEqual([[[0]], [[0], [1]], [[0, 2], [1]], PAIRS]);
    expect(games[0].otherSides.map(({ options, sides }) => [options, sides[1]])).toEqual([
      [{ rounds: 1, together: true }, [[0, 1]]],
      [{ rounds: 2, together: true }, [[0, 1]]],
    ]);
  });

  it.each([
    [undefined, { rounds: 1, together: false }],
    [null, { rounds: 1, together: false }],
    [{ Rounds: ' 2' }, { rounds: 2, together: false }],
  ])('%j are shown as %j, at the table and in the lobby', async (options, all) => {
    const id = await ann.create({ game: tug.id, seats: ['me', 'open'], options });
    const { tables } = await site.visitor.call('GET /api/tables');

    expect((await bob.look(id)).options).toEqual(all);
    expect(tables.find((table) => table.id === id).options).toEqual(all);
    await ann.at(id, 'DELETE /api/tables/:id');
  });

  it.each([
    [{ laps: 2 }, 'unknown-option', '"laps"'],
    [{ rounds: 3 }, 'unknown-option-value', '"rounds" can\'t be "3"'],
    [{ rounds: [2] }, 'invalid-request', 'rounds'],
  ])('%j are refused by name, for a table and for a seek', async (options, code, named) => {
    const body = { game: tug.id, options };
    const problem = { code, message: expect.stringContaining(named) };

    for (const request of [
      () => ann.create({ ...body, seats: ['me', 'open'] }),
      () => ann.call('PUT /api/me/seek', { body: { ...body, players: 2 } }),
    ])
      await expect(request()).rejects.toMatchObject({ status: 400, problem });
  });

  it('last through a restart, and go into the export, a rematch and a game played on', async () => {
    const options = { rounds: 2, together: false };
    const id = await site.table(tug.id, [ann, bob], { options, rated: false });
    await site.restart();
    expect((await pull(id, [ann, bob], 'hrhr')).status).toBe('finished');

    const rematch = await ann.at(id, 'POST /api/tables/:id/again');
    const branch = await ann.at(id, 'POST /api/tables/:id/branches', {
      seq: 2,
      seats: ['me', 'open'],
    });

    expect(await ann.at(id, 'GET /api/tables/:id/export')).toMatchObject({
      options,
      sides: [[0], [1]],
    });
    for (const table of [rematch, branch])
      expect((await ann.look(table.id)).options).toEqual(options);
    expect(await verified(id)).toBe(true);
    expect(await verified(id, { options: { rounds: 1 } })).toBe(false);
    await expect(verified(id, { options: { rounds: 7 } })).rejects.toThrow('options.rounds');
    await expect(verified(id, { sides: [[0, 1]] })).rejects.toThrow('sides');
  });

  it('that a stored table lacks have their defaults', async () => {
    const id = await site.table(tug.id, [ann, bob]);
    await site.database.prisma.table.update({ where: { id }, data: { options: {} } });

    const { tables } = await ann.call('GET /api/me/tables');
    expect(tables.find((table) => table.id === id).options).toEqual({ rounds: 1, together: false });
  });

  it('must be the same for seekers to meet, however they are spelt', async () => {
    const seek = (person: Person, options) =>
      person.call('PUT /api/me/seek', { body: { game: tug.id, players: 2, options } });

    expect((await seek(ann, { rounds: 2 })).tableId).toBeNull();
    expect((await seek(bob, {})).tableId).toBeNull();
    await site.clock.advance(1000);
    const { tableId } = await seek(cy, { together: false, rounds: '2' });

    expect(await ann.look(tableId)).toMatchObject({
      options: { rounds: 2 },
      seats: [{ keptFor: { name: 'Ann' } }, { keptFor: { name: 'Cy' } }],
    });
    for (const person of [ann, bob, cy]) await person.call('DELETE /api/me/seek');
  });
});

describe('seats', () => {
  const open = (...seats) => ann.create({ game: tug.id, seats: ['me', ...seats] });
  const sit = (person: Person, id: string, seat: number) =>
    verdictOn(person.at(id, 'POST /api/tables/:id/join', { seat }));
  const seating = async (id: string) =>
    (await ann.look(id)).seats
      .map((seat) => seat.name ?? seat.keptFor?.name.toLowerCase() ?? '-')
      .join(' ');
  const close = (id: string) => ann.at(id, 'DELETE /api/tables/:id');

  it('can be chosen and changed, but for those that are taken or kept', async () => {
    const id = await open('open', 'open', { invite: 'Di' });

    expect([await sit(bob, id, 2), await sit(bob, id, 2)]).toEqual(['ok', 'ok']);
    expect(await seating(id)).toBe('Ann - Bob di');
    expect([
      await sit(cy, id, 2),
      await sit(cy, id, 3),
      await sit(bob, id, 0),
      await sit(cy, id, 4),
    ]).toEqual(['409 seat-taken', '409 seat-kept', '409 seat-taken', '404 no-such-seat']);
    await sit(bob, id, 1);
    await sit(di, id, 2);
    expect(await seating(id)).toBe('Ann Bob Di -');
    await close(id);
  });

  it('go to only one of two who ask at once', async () => {
    const id = await open('open', 'open', 'open');

    expect((await Promise.all([sit(bob, id, 2), sit(cy, id, 2)])).sort()).toEqual([
      '409 seat-taken',
      'ok',
    ]);
    await close(id);
  });

  it('are swapped and shuffled by the host, with their seeds', async () => {
    const id = await open('open', 'open', { invite: 'Di' });
    const cut = { commitment: (await bob.look(id)).commitment, seed: 'bobs' };
    await bob.at(id, 'POST /api/tables/:id/join', { cut });

    await ann.at(id, 'POST /api/tables/:id/swap', { seats: [1, 3] });
    expect(await seating(id)).toBe('Ann di - Bob');
    expect((await ann.look(id)).seats[3].seed).toBe('bobs');

    // The server's own chance can't be seeded. Eight shuffles all agree once in 24^7 times.
    const orders = new Set<string>();
    for (let shuffles = 0; shuffles < 8; shuffles++) {
      await ann.at(id, 'POST /api/tables/:id/shuffle');
      orders.add(await seating(id));
    }
    expect(orders.size).toBeGreaterThan(1);
    for (const order of orders) expect(order.split(' ').sort()).toEqual(['-', 'Ann', 'Bob', 'di']);
    await close(id);
  });

  it('make new sides when a game starts with fewer', async () => {
    const id = await open('open', 'open', 'open');
    await sit(bob, id, 2);
    expect((await ann.look(id)).sides).toEqual(PAIRS);

    await ann.at(id, 'POST /api/tables/:id/start');
    await site.restart();

    expect((await ann.look(id)).sides).toEqual([[0], [1]]);
  });
});

describe('partners', () => {
  const four = () => [ann, bob, cy, di];

  it('win together, in ratings and on profiles, and are no rivals', async () => {
    const people = await site.members('Eve', 'Flo', 'Gus', 'Hal');
    const id = await site.table(tug.id, people);

    expect(ranksOf(await pull(id, people, 'rrhr'))).toEqual([1, 2, 1, 2]);
    const { changes } = await ann.at(id, 'GET /api/tables/:id/ratings');
    const gain = changes[0].change;
    expect(gain).toBeGreaterThan(0);
    expect(changes.map(({ change }) => change)).toEqual([gain, -gain, gain, -gain]);

    const { careers, headToHead } = await ask(people[0], 'GET /api/players/:player');
    expect(careers).toMatchObject([
      { results: { won: 1, drew: 0, lost: 0 }, averages: { place: 1, players: 2 } },
    ]);
    expect(headToHead.map(({ rival }) => rival.name).sort()).toEqual(['Flo', 'Hal']);
    expect(await verified(id)).toBe(true);
  });

  it.each([
    [true, '409 nothing-to-undo'],
    [false, 'ok'],
  ])('can’t signal by taking a move back, if rated (%s)', async (rated, verdict) => {
    const id = await site.table(tug.id, four(), { rated });
    await ann.move(id, heave);

    expect(await verdictOn(ann.command(id, 'undo'))).toBe(verdict);
  });

  it('concede when both have resigned', async () => {
    const id = await site.table(tug.id, four(), { options: { rounds: 2 } });

    await cy.command(id, 'resign');
    expect((await ann.look(id)).status).toBe('playing');
    await ann.command(id, 'resign');

    expect(ranksOf(await ann.look(id))).toEqual([2, 1, 2, 1]);
    expect(await verified(id)).toBe(true);
  });

  it('concede at once if the other is a bot', async () => {
    const id = await site.table(tug.id, [ann, bob, 'bot', di]);

    await ann.command(id, 'resign');

    expect(ranksOf(await ann.look(id))).toEqual([2, 1, 2, 1]);
    expect(await verified(id)).toBe(true);
  });

  it('share no win with one who has resigned', async () => {
    const id = await site.table(tug.id, four());
    await ann.move(id, heave);
    await ann.command(id, 'resign');

    expect(ranksOf(await pull(id, [bob, cy, di], 'rhr'))).toEqual([3, 2, 1, 2]);
    expect([await outcomeFor(ann, id), await outcomeFor(cy, id)]).toEqual(['lost', 'won']);
    expect(await verified(id)).toBe(true);
  });

  it('lose together on time, to a rival’s claim and not to their own', async () => {
    const clock = { kind: 'live', bankSeconds: 10, incrementSeconds: 0 } as const;
    const id = await site.table(tug.id, four(), { clock });
    await site.clock.advance(11_000);

    expect(await verdictOn(cy.command(id, 'claim-win'))).toBe('409 no-rival-side');
    await di.command(id, 'claim-win');

    expect(ranksOf(await ann.look(id))).toEqual([2, 1, 2, 1]);
    expect(await verified(id)).toBe(true);
  });
});

describe('one side', () => {
  const options = { together: true };

  it.each([
    ['hh', 'won'],
    ['hr', 'lost'],
  ])('that plays %s has %s, unrated', async (moves, outcome) => {
    const id = await site.table(tug.id, [ann, bob], { options });

    expect(await pull(id, [ann, bob], moves)).toMatchObject({ sides: [[0, 1]], rated: false });
    expect([await outcomeFor(ann, id), await outcomeFor(bob, id)]).toEqual([outcome, outcome]);
  });

  it.each([
    ['wins', (id) => ann.move(id, heave), 'won'],
    ['resigns', (id) => ann.command(id, 'resign'), 'lost'],
  ])('may be one player, who %s', async (_, end, outcome) => {
    const id = await site.table(tug.id, [ann]);
    await end(id);

    expect(await outcomeFor(ann, id)).toBe(outcome);
    expect(await verified(id)).toBe(true);
  });

  it('gets hints and a review that count a partner’s win as its own', async () => {
    const id = await site.table(tug.id, [ann, bob], { options });
    const { decision } = await ann.look(id);

    expect(await ann.at(id, 'POST /api/tables/:id/hint', { decisionId: decision.id })).toEqual({
      action: heave,
    });
    await pull(id, [ann, bob], 'hh');
    await ann.at(id, 'POST /api/tables/:id/review');
    await site.clock.advance();

    const { findings } = await ann.at(id, 'GET /api/tables/:id/review');
    expect(findings.chances.at(-1).bySeat).toEqual([1, 1]);
  });
});
