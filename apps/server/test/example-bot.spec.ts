import { Program } from '../../../tools/src/harness/program';
import { siteForTests } from './site';

const site = siteForTests();
const WAITING = 'is waiting for invitations';

function runBot(TOKEN) {
  const env = { ...process.env, SITE: site.url, TOKEN };
  const bot = new Program(process.execPath, ['tools/scripts/tool.mjs', 'example-bot'], { env });
  site.leftOpen.add({ close: () => bot.signal('SIGKILL') });
  return bot;
}
const linesOf = (bot) => bot.output.trimEnd().split('\n');

it('ends with one line if its token is wrong', async () => {
  const bot = runBot('bot_wrong');

  expect(await bot.ended()).toBe(1);
  expect(linesOf(bot)).toEqual([expect.stringContaining('this token is unknown')]);
});

it('waits for a site that is away, and ends with one line once its token is revoked', async () => {
  const [owner] = await site.members('Ann');
  const { id: player } = await owner.call('POST /api/me/bots', { body: { name: 'Robo' } });
  const { id, token } = await owner.call('POST /api/me/bots/:player/tokens', {
    params: { player },
  });
  await site.stop();
  const bot = runBot(token);
  await bot.says('does not answer');
  await site.start();
  await bot.says(WAITING);

  await owner.call('DELETE /api/me/tokens/:token', { params: { token: id } });

  expect(await bot.ended()).toBe(1);
  expect(linesOf(bot)).toEqual([
    `${site.url} does not answer`,
    `Robo ${WAITING}`,
    expect.stringContaining('this token is unknown'),
  ]);
});
