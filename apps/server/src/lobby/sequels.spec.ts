import type { Person } from '../../test/person';
import { siteForTests } from '../../test/site';
import { tally } from '../../test/tally';
import { verdictOn } from '../../test/verdict';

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
    visibility: 'private',
    clock,
    seats: [{ name: 'Ann' }, { name: 'Bob' }, { kind: 'bot' }],
  });
  expect(await again(ann, id)).toEqual(annGoes);
});

it('waits for the game to end', async () => {
  const id = await site.table('tally', [ann, bob]);
  expect(await verdictOn(again(ann, id))).toBe('409 table-not-finished');
});
