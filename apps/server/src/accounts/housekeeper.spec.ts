import { DAY_MS, HOUR_MS } from '@turnstone/contracts';
import { siteForTests } from '../../test/site';
import { tally } from '../../test/tally';
import { INVITE_DAYS, issueInvite } from '../features/admin/issuing';

const site = siteForTests({ games: [tally] });
const longAgo = new Date(0);

it('forgets only the guests who have no session and left nothing behind', async () => {
  const { player, session } = site.database.prisma;
  const [gone, played, talked, present] = await site.guests('Gone', 'Played', 'Talked', 'Present');
  const [member] = await site.members('Member');
  await site.table('tally', [present, played]);
  await talked.call('POST /api/chat', { body: { text: 'hello' } });
  await player.updateMany({ data: { createdAt: longAgo } });
  const userId = { in: [gone, played, talked, member].map(({ id }) => id) };
  await session.updateMany({ where: { userId }, data: { expiresAt: longAgo } });

  await site.clock.advance(HOUR_MS);

  const names = (await player.findMany({ orderBy: { name: 'asc' } })).map(({ name }) => name);
  expect(names).toEqual(['Member', 'Played', 'Present', 'Talked']);
  expect(await session.findMany()).toMatchObject([{ userId: present.id }]);
});

it('forgets invites once they have run out', async () => {
  const { prisma } = site.database;
  await issueInvite(prisma, 1, site.clock.now());

  await site.clock.advance(INVITE_DAYS * DAY_MS - HOUR_MS);
  expect(await prisma.invite.count()).toBe(1);
  await site.clock.advance(HOUR_MS);
  expect(await prisma.invite.count()).toBe(0);
});
