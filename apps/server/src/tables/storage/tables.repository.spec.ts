import { siteForTests } from '../../../test/site';
import { count, tally } from '../../../test/tally';
import { asRef } from '../../accounts/player-refs';
import { selectTables } from './tables.repository';

const site = siteForTests({ games: [tally] });

it('reads every column of a table as Prisma does, but for those that only sweeps need', async () => {
  const [ann, bob] = await site.members('Ann', 'Bob');
  const running = await site.table('tally', [ann, bob, 'bot']);
  await ann.move(running, count);
  const seats = ['me', { invite: 'Bob' }, { local: 'Kid' }, 'open'];
  const open = await ann.create({ game: 'tally', seats, visibility: 'private' });

  for (const id of [running, open]) {
    const { branch, ...row } = await site.database.prisma.table.findUnique({
      where: { id },
      omit: { paused: true, botsOnly: true, dueAt: true },
      include: {
        seats: {
          orderBy: { index: 'asc' },
          select: {
            ...{
              localName: true,
              botLevel: true,
              seed: true,
              player: { select: { ...asRef.select, absences: true } },
            },
            keptFor: { select: { id: true, name: true } },
          },
        },
      },
    });

    expect(await selectTables(site.database.sql, [id])).toEqual([
      { ...row, hasBranch: branch !== null },
    ]);
  }
});
