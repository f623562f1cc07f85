import { jest } from '@jest/globals';
import { siteForTests } from '../../../test/site';
import { tally } from '../../../test/tally';

const site = siteForTests({ games: [tally] });

/** Prisma tells only its debug log, which it writes as warnings. */
async function plansMadeIn(work: () => Promise<unknown>) {
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => undefined);
  Object.assign(globalThis, { DEBUG: 'prisma:client:clientEngine' });
  await work();
  Object.assign(globalThis, { DEBUG: '' });
  const misses = warn.mock.calls.filter((parts) => parts.join(' ').includes('plan cache miss'));
  warn.mockRestore();
  return misses.length;
}

it('sweeps that find nothing leave no query plans in memory', async () => {
  const sweep = () => site.clock.advance(60_000);
  await sweep();

  expect(await plansMadeIn(sweep)).toBe(0);
  expect(await plansMadeIn(() => site.database.prisma.report.count({ take: 7 }))).toBe(1);
});

it('a game’s start needs no new query plan', async () => {
  const [ann, bob] = await site.guests('Ann', 'Bob');
  const start = async () => {
    await site.clock.advance(1);
    await bob.join(await ann.create({ game: 'tally', seats: ['me', 'open'] }));
  };
  await start();

  expect(await plansMadeIn(start)).toBe(0);
});
