import { limits } from '@turnstone/contracts';
import { siteForTests } from '../../../test/site';
import { tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';

const site = siteForTests({ games: [tally] });
let [ann, bob, id] = [];
beforeEach(async () => {
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('tally', [ann, bob]);
});

const write = (person, text) => person.at(id, 'PUT /api/tables/:id/note', { text });
const read = async (person) => (await person.at(id, 'GET /api/tables/:id/note')).text;

describe('a note', () => {
  it('is its writer’s alone, and keeps its lines', async () => {
    await write(ann, 'first');
    await write(ann, 'Bob wants <b>red</b>\r\n\tthen blue');

    expect([await read(ann), await read(bob)]).toEqual(['Bob wants <b>red</b>\n\tthen blue', '']);
  });

  it.each([
    ['too long', 'x'.repeat(limits.noteLength + 1)],
    ['unprintable', 'a\0b'],
  ])('that is %s is refused, and the old one stays', async (_, text) => {
    await write(ann, 'kept');

    expect([await verdictOn(write(ann, text)), await read(ann)]).toEqual([
      '400 invalid-text',
      'kept',
    ]);
  });

  it('is in its writer’s data, and is deleted with them', async () => {
    await write(ann, 'mine');
    expect((await ann.call('GET /api/me/data')).player.notes).toEqual([
      { tableId: id, text: 'mine' },
    ]);

    await ann.call('DELETE /api/me');

    expect(await site.database.prisma.note.count({ where: { tableId: id } })).toBe(0);
  });
});
