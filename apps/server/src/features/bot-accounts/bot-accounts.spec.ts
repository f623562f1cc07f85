import { limits } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { bareSocket, endOf, http } from '../../../test/by-hand';
import { Person } from '../../../test/person';
import { playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { verdictOn } from '../../../test/verdict';

const site = siteForTests();
let [ann, bob, bot, tokenId] = [];
const addBot = (owner, name) => owner.call('POST /api/me/bots', { body: { name } });
const addToken = (owner, player) =>
  owner.call('POST /api/me/bots/:player/tokens', { params: { player } });

beforeEach(async () => {
  [ann, bob] = await site.members('Ann', 'Bob');
  const user = await addBot(ann, `${ann.name}’s bot`);
  const { id, token } = await addToken(ann, user.id);
  [bot, tokenId] = [new Person(site, { token, user }), id];
});

it('is labelled wherever it appears, and makes its tables unrated', async () => {
  const id = await site.table('up-and-down', [bob, bot]);

  expect(await bob.look(id)).toMatchObject({
    rated: false,
    seats: [{}, { name: bot.name, botAccount: true }],
  });
  expect(await bob.call('GET /api/players/:player', { params: { player: bot.id } })).toMatchObject({
    player: { bot: true },
    owner: { name: ann.name },
  });
});

it('shows a token once, and stores none', async () => {
  const { bots } = await ann.call('GET /api/me/bots');

  expect(bots).toMatchObject([{ tokens: [{ id: tokenId, ending: bot.token.slice(-4) }] }]);
  expect(JSON.stringify([bots, await site.database.prisma.apiToken.findMany()])).not.toContain(
    bot.token,
  );
});

it('is shut out at once when its token is revoked, which only its owner can do', async () => {
  const revoke = (owner) =>
    owner.call('DELETE /api/me/tokens/:token', { params: { token: tokenId } });
  const ended = endOf(await bareSocket(site, { auth: { token: bot.token } }));
  expect(await verdictOn(revoke(bob))).toBe('404 no-such-thing');
  expect(await verdictOn(addToken(bob, bot.id))).toBe('404 no-such-player');

  await revoke(ann);

  expect(await ended).toBe('io server disconnect');
  expect(await verdictOn(bot.call('GET /api/me'))).toBe('401 not-signed-in');
});

it.each(['POST /api/me/bots', 'POST /api/chat', 'PUT /api/me/name', 'DELETE /api/me'])(
  'is refused %s',
  async (route) => {
    const body = { name: 'Other', text: 'Hello' };
    expect(await verdictOn(bot.call(route, { body }))).toBe('403 people-only');
  },
);

it('has a name of its own, and only so many siblings', async () => {
  expect(await verdictOn(addBot(ann, bob.name.toUpperCase()))).toBe('409 name-taken');
  for (const number of range(limits.botAccounts - 1)) await addBot(ann, `Sibling ${number}`);

  expect(await verdictOn(addBot(ann, 'One too many'))).toBe('409 limit-reached');
});

it('is listed with the games that it has running', async () => {
  const playing = async () => (await ann.call('GET /api/me/bots')).bots[0].playing;
  const id = await site.table('up-and-down', [bot, bob]);
  await bot.create({ game: 'up-and-down', seats: ['me', 'open'] });
  expect(await playing()).toBe(1);

  await bob.command(id, 'resign');

  expect(await playing()).toBe(0);
});

it('can be deleted by its owner alone', async () => {
  const erase = (owner) =>
    owner.call('DELETE /api/me/bots/:player', { params: { player: bot.id } });
  expect(await verdictOn(erase(bob))).toBe('404 no-such-player');

  await erase(ann);

  expect(await ann.call('GET /api/me/bots')).toEqual({ bots: [] });
});

it('the example bot is under 60 lines, accepts a challenge and plays it out', async () => {
  expect(
    readFileSync('tools/src/example-bot.ts', 'utf8').trimEnd().split('\n').length,
  ).toBeLessThan(60);
  const env = { ...process.env, SITE: site.url, TOKEN: bot.token };
  const example = spawn(process.execPath, ['tools/scripts/tool.mjs', 'example-bot'], { env });
  site.leftOpen.add({ close: () => example.kill() });

  const id = await bob.create({ game: 'up-and-down', seats: ['me', { invite: bot.name }] });
  const live = await bob.watch(id);
  const bobsTurn = () => live.until(({ table }) => table.result ?? table.decisionId);
  await bobsTurn();
  const { result, seats } = await playOn(id, [bob], { bots: bobsTurn });

  expect(result.by).toBe('rules');
  expect(seats[1]).toMatchObject({ botAccount: true, seed: expect.any(String) });
});

it('serves a page for browsing the API, with all that it loads', async () => {
  const { body: page } = await http(site, 'GET /api/docs');

  const files = [...page.matchAll(/"(\/api\/docs\/[^"]+)"/g)].map(([, path]) =>
    http(site, `GET ${path}`),
  );

  expect((await Promise.all(files)).map(({ status }) => status)).toEqual([200, 200, 200]);
});
