import { DAY_MS } from '@turnstone/contracts';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { bareSocket, endOf } from '../../../test/by-hand';
import { PASSWORD, Person } from '../../../test/person';
import { siteForTests } from '../../../test/site';
import { pass, tally } from '../../../test/tally';
import { verdictOn, verdictsOn } from '../../../test/verdict';
import { INVITE_DAYS, RESET_DAYS } from './issuing';

const game = { ...tally };
const site = siteForTests({ games: [game] });

/** `npm run admin`, as `npm test` has built it. */
async function command(...words) {
  const options = {
    env: { ...site.storage.environment, TURNSTONE_HOME: site.storage.environment.DATA_DIR },
  };
  const ran = await promisify(execFile)(
    process.execPath,
    ['dist/server/turnstone.js', 'admin', ...words],
    options,
  ).catch((failed) => failed);
  return ran.code ? `failed: ${ran.stderr.trim()}` : ran.stdout.trim();
}

let [admin, ann, bob] = [];
const on = (route, params, body?) => admin.call(route, { params, body });
const signIn = (name) =>
  site.visitor.call('POST /api/sessions', { body: { name, password: PASSWORD } });

beforeAll(async () => {
  [admin] = await site.members('Ada Admin');
});
beforeEach(async () => ([ann, bob] = await site.members('Ann', 'Bob')));

it('has no admin until the operator names one, whether the site runs or not', async () => {
  const mayAdminister = () => verdictOn(admin.call('GET /api/admin/reports'));
  expect(await mayAdminister()).toBe('403 admins-only');
  expect(await command('grant', 'Nobody')).toBe(
    'failed: No account is named Nobody. Register it on the site first.',
  );

  await site.stop();
  expect(await command('grant', 'ada', 'ADMIN')).toBe('Ada Admin is an admin now');
  await site.start();
  expect([await mayAdminister(), (await admin.call('GET /api/me')).user.admin]).toEqual([
    'ok',
    true,
  ]);

  expect(await command('revoke', 'Ada Admin')).toBe('Ada Admin is no admin now');
  expect(await mayAdminister()).toBe('403 admins-only');
});

describe('an admin', () => {
  beforeAll(() =>
    site.database.prisma.player.update({ where: { id: admin.id }, data: { isAdmin: true } }),
  );

  it('still reads a report, with its quote, after the accused has deleted their account', async () => {
    const { id: messageId } = await bob.say('rude words');
    await ann.call('POST /api/reports', { body: { playerId: bob.id, messageId, text: 'Insults' } });

    await bob.call('DELETE /api/me', { body: { password: PASSWORD } });

    const { reports } = await admin.call('GET /api/admin/reports');
    expect(reports).toMatchObject([
      { accused: { name: bob.name, deleted: true }, text: 'Insults', quote: 'rude words' },
    ]);
    await on('DELETE /api/admin/reports/:report', { report: reports[0].id });
    expect(await site.database.prisma.report.count()).toBe(0);
  });

  it('reads a report, removes its message for everybody, and closes it', async () => {
    const { id: messageId } = await bob.say('rude words');
    const chat = await ann.chat();
    await ann.call('POST /api/reports', { body: { playerId: bob.id, messageId, text: 'Insults' } });

    await on('DELETE /api/admin/messages/:message', { message: messageId });

    await chat.until(({ messages }) => messages.length === 0);
    const { reports } = await admin.call('GET /api/admin/reports');
    expect(reports).toMatchObject([
      {
        reporter: { id: ann.id },
        accused: { id: bob.id },
        text: 'Insults',
        quote: 'rude words',
        messageId: null,
      },
    ]);
    await on('DELETE /api/admin/reports/:report', { report: reports[0].id });
    expect((await admin.call('GET /api/admin/reports')).reports).toEqual([]);
  });

  it('bans a player with their bots at once, and lifts the ban', async () => {
    const user = await bob.call('POST /api/me/bots', { body: { name: 'Bob’s bot' } });
    const bot = new Person(site, {
      user,
      ...(await bob.call('POST /api/me/bots/:player/tokens', { params: { player: user.id } })),
    });
    const sockets = await Promise.all(
      [bob, bot].map(({ token }) => bareSocket(site, { auth: { token } })),
    );
    const ended = Promise.all(sockets.map(endOf));

    await on('PUT /api/admin/players/:player/ban', { player: bob.id });

    await ended;
    expect(
      await verdictsOn([bob.call('GET /api/me'), bot.call('GET /api/me'), signIn(bob.name)]),
    ).toEqual(['401 not-signed-in', '401 not-signed-in', '403 banned']);
    expect((await admin.call('GET /api/admin/players')).members).toMatchObject([
      { id: bob.id, banned: true },
    ]);
    await on('DELETE /api/admin/players/:player/ban', { player: bob.id });
    expect(await verdictsOn([bot.call('GET /api/me'), signIn(bob.name)])).toEqual(['ok', 'ok']);
  });

  it('frees the seats that are kept for someone who is banned, and tells no stranger why', async () => {
    const id = await ann.create({ game: 'tally', seats: ['me', { invite: bob.name }] });
    const live = await ann.watch(id);

    await on('PUT /api/admin/players/:player/ban', { player: bob.id });

    await live.until(({ table }) => !table.seats[1].keptFor);
    expect((await ann.look(id)).visibility).toBe('private');
    expect((await ann.call('GET /api/me/inbox')).notifications).toEqual([]);
    const guess = site.visitor.call('POST /api/sessions', {
      body: { name: bob.name, password: 'a guess' },
    });
    expect(await verdictOn(guess)).toBe('401 wrong-credentials');
  });

  it('finds guests by name too, the account first and then the latest', async () => {
    const namesakes = [await site.guest('Wren'), await site.guest('WREN')];
    const [account] = await site.members('wren');

    const { members } = await on('GET /api/admin/players', { name: ' wreN ' });

    expect(members.map(({ id }) => id)).toEqual(
      [account, ...namesakes.reverse()].map(({ id }) => id),
    );
  });

  it('tells the pages of someone who is banned why they are signed out', async () => {
    const page = await bob.connect();
    const told = new Promise((resolve) => page.on('session:ended', resolve));

    await on('PUT /api/admin/players/:player/ban', { player: bob.id });

    expect(await told).toEqual({ reason: 'banned' });
  });

  it('can neither ban nor take over an admin', async () => {
    const routes = ['PUT /api/admin/players/:player/ban', 'POST /api/admin/players/:player/reset'];
    expect(await verdictsOn(routes.map((route) => on(route, { player: admin.id })))).toEqual([
      '403 is-admin',
      '403 is-admin',
    ]);
  });

  it('gives someone who is locked out a code, which runs out', async () => {
    const [{ id: player }] = (await on('GET /api/admin/players', { name: ann.name.toLowerCase() }))
      .members;
    const recover = ({ code }) =>
      verdictOn(
        site.visitor.call('POST /api/recoveries', {
          body: { name: ann.name, code, password: 'battery staple' },
        }),
      );
    const { codes } = await ann.call('POST /api/me/recovery-codes', {
      body: { password: PASSWORD },
    });
    const old = await on('POST /api/admin/players/:player/reset', { player });
    await site.clock.advance(RESET_DAYS * DAY_MS);

    const fresh = await on('POST /api/admin/players/:player/reset', { player });

    expect([await recover(old), await recover(fresh)]).toEqual(['401 wrong-code', 'ok']);
    expect(await recover({ code: codes[0] })).toBe('401 wrong-code');
  });

  it('finds paused tables, and resumes or ends them', async () => {
    const ids = [await site.table('tally', [ann, bob]), await site.table('tally', [ann, bob])];
    const paused = async () =>
      (await admin.call('GET /api/admin/tables')).tables.map(({ id }) => id).sort();
    expect(await verdictOn(on('POST /api/admin/tables/:id/abort', { id: ids[0] }))).toBe(
      '409 not-paused',
    );
    game.apply = undefined;
    await verdictsOn(ids.map((id) => ann.move(id, pass)));
    game.apply = tally.apply;
    expect(await paused()).toEqual(ids.toSorted());

    await on('POST /api/admin/tables/:id/resume', { id: ids[0] });
    await on('POST /api/admin/tables/:id/abort', { id: ids[1] });

    expect([
      await paused(),
      await verdictOn(ann.move(ids[0], pass)),
      (await ann.look(ids[1])).result,
    ]).toEqual([[], 'ok', { kind: 'aborted' }]);
  });

  describe('of a site that is by invitation', () => {
    beforeEach(() => site.restart({ settings: { INVITE_ONLY: 'true' } }));
    afterEach(() => site.restart());
    const enter = (invite, name = 'Gus') =>
      verdictOn(site.visitor.call('POST /api/guests', { body: { name, invite } }));
    const register = (invite, name) =>
      verdictOn(
        site.visitor.call('POST /api/accounts', { body: { name, password: PASSWORD, invite } }),
      );

    it('has it show outsiders nothing but the way in', async () => {
      const { visitor } = site;
      const verdicts = await verdictsOn([
        visitor.call('GET /api/tables'),
        visitor.call('GET /api/chat'),
        visitor.call('GET /api/players/:player', { params: { player: ann.id } }),
      ]);

      expect(new Set(verdicts)).toEqual(new Set(['401 not-signed-in']));
      await expect(bareSocket(site)).rejects.toMatchObject({ data: { code: 'not-signed-in' } });
      expect(await visitor.call('GET /api/me')).toEqual({ user: null, inviteOnly: true });
      expect([
        await enter(),
        await register('a guess', 'Hal'),
        await verdictOn(signIn(ann.name)),
      ]).toEqual(['403 invite-needed', '403 invite-needed', 'ok']);
    });

    it('invites so many people, for so long, and no refusal uses an invite up', async () => {
      const invite = async (uses) => (await on('POST /api/admin/invites', {}, { uses })).code;
      const [forTwo, late] = [await invite(2), await invite(1)];

      expect([await register(forTwo, ann.name), await register(forTwo, 'Ida')]).toEqual([
        '409 name-taken',
        'ok',
      ]);
      expect((await Promise.all([enter(forTwo), enter(forTwo.toUpperCase())])).sort()).toEqual([
        '403 invite-needed',
        'ok',
      ]);
      await site.clock.advance(INVITE_DAYS * DAY_MS);
      expect(await enter(late)).toBe('403 invite-needed');

      const withdrawn = await invite(1);
      const { invites } = await admin.call('GET /api/admin/invites');
      await on('DELETE /api/admin/invites/:invite', { invite: invites[0].id });
      expect([invites.length, await enter(withdrawn)]).toEqual([1, '403 invite-needed']);
    });
  });
});
