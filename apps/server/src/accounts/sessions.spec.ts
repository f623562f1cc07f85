import { range } from '@turnstone/engine';
import { bareSocket, bearer, endOf, http } from '../../test/by-hand';
import { Person } from '../../test/person';
import { Site, siteForTests } from '../../test/site';
import { tally } from '../../test/tally';
import { verdictOn } from '../../test/verdict';

const site = siteForTests({ games: [tally] });
const password = 'correct horse';

const newBrowser = () => http(site, 'POST /api/guests', { body: { name: 'Gus' } });
const me = (headers: Record<string, string>) => http(site, 'GET /api/me', { headers });

describe('a cookie', () => {
  it('is kept from scripts and other sites, and lasts a year', async () => {
    const [flags] = (await newBrowser()).headers['set-cookie'];

    expect(flags.split('; ').slice(1).sort()).toEqual([
      'HttpOnly',
      'Max-Age=31536000',
      'Path=/',
      'SameSite=Lax',
    ]);
  });

  it('signs in requests and sockets, beside a proxy’s own password', async () => {
    const { cookie, body } = await newBrowser();
    const headers = { cookie, authorization: 'Basic Y2x1YjpjbHVi' };
    const id = await new Person(site, body).create({ game: 'tally', seats: ['me', 'open'] });

    const socket = await bareSocket(site, { extraHeaders: headers });

    expect((await me(headers)).body.user).toEqual(body.user);
    expect((await socket.emitWithAck('table:watch', { tableId: id })).ok.table.viewer).toBe(0);
  });

  it('is renewed when its owner comes back', async () => {
    const { cookie, body } = await newBrowser();
    const expiresAt = new Date(Date.now() + 86_400_000);
    await site.database.prisma.session.update({
      where: { token: body.token },
      data: { expiresAt },
    });

    expect((await me({ cookie })).headers['set-cookie']?.[0]).toContain('Max-Age=31536000');
  });

  it.each([
    ['forged', (token: string) => `turnstone.session_token=${token}.AAAA`],
    ['unsigned', (token: string) => `turnstone.session_token=${token}`],
    ['garbled', () => 'turnstone.session_token=%E0%A4%A; =;;'],
  ])('that is %s makes a mere visitor', async (_, cookieFor) => {
    const cookie = cookieFor((await newBrowser()).body.token);

    expect(await me({ cookie })).toMatchObject({ status: 200, body: { user: null } });
  });
});

describe('a token', () => {
  it.each(['unknown', 'a.b', '%', 'é'])('such as %j is refused, with any cookie', async (token) => {
    const { cookie } = await newBrowser();

    expect(await me({ cookie, ...bearer(token) })).toMatchObject({
      status: 401,
      body: { code: 'not-signed-in' },
    });
    await expect(bareSocket(site, { auth: { token } })).rejects.toMatchObject({
      data: { code: 'not-signed-in' },
    });
  });

  it('is refused once its session has run out', async () => {
    const { token } = await site.guest();
    const expiresAt = new Date(0);
    await site.database.prisma.session.update({ where: { token }, data: { expiresAt } });

    expect((await me(bearer(token))).status).toBe(401);
  });
});

describe('signing out', () => {
  it('ends that session and its sockets, and no other', async () => {
    const body = { name: 'Ann', password };
    const laptop = new Person(site, await site.visitor.call('POST /api/accounts', { body }));
    const phone = new Person(site, await site.visitor.call('POST /api/sessions', { body }));
    const tabs = await Promise.all(range(2).map(() => laptop.connect()));
    const phoneTab = await bareSocket(site, { auth: { token: phone.token } });

    await laptop.call('DELETE /api/sessions');

    for (const tab of tabs) await tab.until(({ problem }) => problem?.code === 'not-signed-in');
    expect(await verdictOn(laptop.call('GET /api/me'))).toBe('401 not-signed-in');
    expect(await phoneTab.emitWithAck('lobby:watch', {})).toHaveProperty('ok');
  });

  it('clears the cookie, and ends a socket that was opened before registering', async () => {
    const guest = await newBrowser();
    const ended = endOf(await bareSocket(site, { extraHeaders: { cookie: guest.cookie } }));
    const registered = await http(site, 'POST /api/accounts', {
      headers: { cookie: guest.cookie },
      body: { name: 'Greta', password },
    });

    const cookie = registered.cookie || guest.cookie;
    const { headers } = await http(site, 'DELETE /api/sessions', { headers: { cookie } });

    expect(headers['set-cookie']?.[0]).toMatch(/^turnstone\.session_token=; Max-Age=0/);
    expect((await me({ cookie: guest.cookie })).body.user).toBeNull();
    expect(await ended).toBe('io server disconnect');
  });
});

describe('while the database is away', () => {
  it('nobody is told that they are signed out', async () => {
    const { cookie, body } = await newBrowser();

    await site.withoutDatabase(async () => {
      const unavailable = { status: 503, body: { code: 'unavailable' } };
      expect(await me({ cookie })).toMatchObject(unavailable);
      expect(await me(bearer(body.token))).toMatchObject(unavailable);
      expect(await newBrowser()).toMatchObject(unavailable);
      await expect(bareSocket(site, { extraHeaders: { cookie } })).rejects.toMatchObject({
        data: { code: 'unavailable' },
      });
    });

    expect((await me({ cookie })).body.user).toEqual(body.user);
  });

  it('trying to sign in does not count as guessing', async () => {
    const body = { name: 'Patient', password };
    const signIn = () => verdictOn(site.visitor.call('POST /api/sessions', { body }));
    await site.visitor.call('POST /api/accounts', { body });

    await site.withoutDatabase(async () => {
      for (let tries = 0; tries < 12; tries++) expect(await signIn()).toBe('503 unavailable');
    });

    expect(await signIn()).toBe('ok');
  });
});

describe('the secret that signs cookies', () => {
  it('is kept over a restart', async () => {
    const { cookie, body } = await newBrowser();

    await site.restart();

    expect((await me({ cookie })).body.user).toEqual(body.user);
  });

  it('is made afresh by each site', async () => {
    const other = await new Site().start();
    const secretOf = ({ database }: Site) => database.prisma.secret.findFirstOrThrow();

    const theirs = await secretOf(other).finally(() => other.close());

    expect(theirs.value).toMatch(/^[\w-]{43}$/);
    expect(theirs.value).not.toBe((await secretOf(site)).value);
  });
});

it('keeps a browser signed in when the host sets an https address', async () => {
  const welcome = await fetch(`${site.url}/api/guests`, { method: 'POST', body: '{"name":"Cy"}' });
  const cookie = welcome.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');

  await site.restart({ settings: { PUBLIC_URL: 'https://games.example.org' } });
  const me = await (await fetch(`${site.url}/api/me`, { headers: { cookie } })).json();

  await site.restart();
  expect(me.user.name).toBe('Cy');
});
