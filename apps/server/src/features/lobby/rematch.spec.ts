import type { Person } from '../../../test/person';
import { siteForTests } from '../../../test/site';
import { tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';

const site = siteForTests({ games: [tally] });
let [ann, bob]: Person[] = [];
beforeEach(async () => ([ann, bob] = await site.guests('Ann', 'Bob')));

const again = (person: Person, id: string) => person.at(id, 'POST /api/tables/:id/again');

it('seats all who ask at one new table like the old, even if they ask at once', async () => {
  const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 1 } as const;
  const id = await site.table('tally', [ann, bob, 'bot'], { clock });
  await ann.command(id, 'abort');

  const [annGoes, bobGoes] = await Promise.all([again(ann, id), again(bob, id)]);

  expect(bobGoes).toEqual(annGoes);
  expect(await ann.look(annGoes.id)).toMatchObject({
    status: 'playing',
    visibility: 'public',
    clock,
    seats: [{ name: 'Ann' }, { name: 'Bob' }, { kind: 'bot' }],
  });
  expect(await again(ann, id)).toEqual(annGoes);
});

it('keeps the seats for the same people, and tells them', async () => {
  const id = await site.table('tally', [ann, bob]);
  await ann.command(id, 'abort');

  const { id: rematch } = await again(ann, id);

  expect(await verdictOn((await site.guest()).join(rematch))).toBe('409 seat-kept');
  expect(await bob.call('GET /api/me/inbox')).toMatchObject({
    unread: 1,
    notifications: [{ kind: 'rematch', table: { id: rematch, hostId: ann.id } }],
  });
});

it('leaves it to the second to join, if they want a say in the deal', async () => {
  const id = await site.table('tally', [ann, bob]);
  await ann.command(id, 'abort');
  const { id: rematch } = await again(ann, id);
  const { commitment } = await bob.call('POST /api/me/commitment');

  await bob.at(id, 'POST /api/tables/:id/again', { cut: { commitment, seed: 'early' } });

  expect((await bob.look(rematch)).status).toBe('open');
});

it('opens another once the first rematch is over', async () => {
  const id = await site.table('tally', [ann, bob]);
  await ann.command(id, 'abort');
  const [first] = await Promise.all([again(ann, id), again(bob, id)]);
  await ann.command(first.id, 'abort');
  const foretold = await bob.at(id, 'GET /api/tables/:id/again');

  const second = await again(ann, id);

  expect(second).not.toEqual(first);
  expect(second).toEqual(foretold);
  expect((await ann.look(second.id)).status).toBe('open');
});

it('opens another for someone whom the rematch began without', async () => {
  const id = await site.table('tally', [ann, bob]);
  await ann.command(id, 'abort');
  const first = await again(ann, id);
  await ann.call('DELETE /api/tables/:id/seats/:seat', { params: { id: first.id, seat: 1 } });
  await (await site.guest()).join(first.id);

  expect(await again(ann, id)).toEqual(first);
  expect(await again(bob, id)).not.toEqual(first);
});

it('tells its host that it was declined, and can be asked for again', async () => {
  const id = await site.table('tally', [ann, bob]);
  await ann.command(id, 'abort');

  await bob.at((await again(ann, id)).id, 'POST /api/tables/:id/leave');

  expect((await ann.call('GET /api/me/inbox')).notifications).toMatchObject([
    { kind: 'declined', by: { name: 'Bob' }, closed: true },
  ]);
  expect((await bob.look((await again(bob, id)).id)).status).toBe('open');
});

it('is announced at the old table', async () => {
  const id = await site.table('tally', [ann, bob]);
  await ann.command(id, 'abort');
  const tv = await site.visitor.watch(id);

  const rematch = await again(ann, id);

  expect((await tv.until(({ rematchId }) => rematchId)).rematchId).toBe(rematch.id);
});

it('waits for the game to end', async () => {
  const id = await site.table('tally', [ann, bob]);
  expect(await verdictOn(again(ann, id))).toBe('409 table-not-finished');
});
