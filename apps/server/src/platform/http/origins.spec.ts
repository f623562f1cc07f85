import { range } from '@turnstone/engine';
import { bareSocket, http } from '../../../test/by-hand';
import { siteForTests } from '../../../test/site';
import { tally } from '../../../test/tally';
import { RateLimits, rates } from '../limits/rate-limits';

// The names and addresses here are only ever written in headers. Every request goes to loopback.

const site = siteForTests({ games: [tally], settings: { ADDRESS_LIMIT_SCALE: '1' } });

const newGuest = (headers: Record<string, string>) =>
  http(site, 'POST /api/guests', { headers, body: { name: 'Gus' } });

/** Does what a page does: signs in, opens a table, and watches it by socket, all by cookie. */
async function visitWith(browser: Record<string, string>) {
  const signedIn = await newGuest(browser);
  const headers = { ...browser, cookie: signedIn.cookie };
  const body = { game: 'tally', seats: ['me', 'open'], visibility: 'private' };
  const { id } = (await http(site, 'POST /api/tables', { headers, body })).body;
  const socket = await bareSocket(site, { extraHeaders: headers });
  const { ok } = await socket.emitWithAck('table:watch', { tableId: id });
  return { viewer: ok.table.viewer, headers: signedIn.headers };
}

async function useUpSignUps(address: string) {
  const limiter = site.app.get(RateLimits);
  const spend = () => limiter.spend('signUpsByAddress', address);
  await Promise.allSettled(range(rates.signUpsByAddress.points).map(spend));
}

describe('another site’s page', () => {
  const origins = ['https://evil.example', 'null', 'http://127.0.0.1', 'http://127.0.0.1:1'];

  it.each(origins)('at %s can neither call the API nor open a socket', async (origin) => {
    expect(await newGuest({ origin })).toMatchObject({
      status: 403,
      body: { code: 'foreign-origin' },
    });
    for (const transport of ['websocket', 'polling']) {
      const options = { transports: [transport], extraHeaders: { origin } };
      await expect(bareSocket(site, options)).rejects.toThrow();
    }
  });

  it('is not believed about the host', async () => {
    const claims = { origin: 'https://evil.example', 'x-forwarded-host': 'evil.example' };

    expect((await newGuest(claims)).status).toBe(403);
  });
});

it.each(['GET /api/me', 'GET /nowhere'])('sets security headers on %s', async (line) => {
  const [{ headers }, again] = [await http(site, line), await http(site, line)];
  const policy = String(headers['content-security-policy']).split(';');

  expect(policy).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      expect.stringMatching(/^script-src 'self' 'nonce-[\w+/=]{24}'$/),
      "object-src 'none'",
      "frame-ancestors 'none'",
    ]),
  );
  expect(again.headers['content-security-policy']).not.toBe(headers['content-security-policy']);
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
  });
  expect(headers).not.toHaveProperty('x-powered-by');
});

it('lets no cache keep what the API says', async () => {
  expect((await newGuest({})).headers['cache-control']).toBe('no-store');
});

describe('on plain HTTP on a club’s Wi-Fi', () => {
  it('people sign in and play, with nothing that needs HTTPS', async () => {
    const { viewer, headers } = await visitWith({
      host: '192.168.1.20:3000',
      origin: 'http://192.168.1.20:3000',
    });

    expect(viewer).toBe(0);
    expect(headers['set-cookie']?.[0]).not.toContain('Secure');
    expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
    expect(headers).not.toHaveProperty('strict-transport-security');
  });

  it('nobody escapes a limit by claiming another address', async () => {
    await useUpSignUps('127.0.0.1');

    expect((await newGuest({ 'x-forwarded-for': '192.0.2.1' })).status).toBe(429);
  });
});

describe('behind a reverse proxy with HTTPS', () => {
  const origin = 'https://games.example';
  beforeAll(() => site.restart({ settings: { PUBLIC_URL: `${origin}/`, TRUSTED_PROXIES: '1' } }));

  it('people sign in and play, even if the proxy does not pass the host on', async () => {
    const { viewer, headers } = await visitWith({ origin, 'x-forwarded-for': '192.0.2.1' });

    expect(viewer).toBe(0);
    expect(headers['set-cookie']?.[0]).toMatch(/^__Secure-.*; Secure/);
    expect(headers).toHaveProperty('strict-transport-security');
  });

  it('invitations get the public address', async () => {
    expect((await http(site, 'GET /api/address')).body).toEqual({ address: origin });
  });

  it('only the address that the proxy itself adds is believed', async () => {
    await useUpSignUps('192.0.2.2');

    expect((await newGuest({ 'x-forwarded-for': '192.0.2.3, 192.0.2.2' })).status).toBe(429);
    expect((await newGuest({ 'x-forwarded-for': '192.0.2.2, 192.0.2.3' })).status).toBe(201);
  });

  it.each([
    ['2001:db8:0:1::/64', '2001:DB8:0:1:aaaa::7', '2001:db8:0:2::7'],
    ['192.0.2.8', '::ffff:192.0.2.8', '::ffff:192.0.2.9'],
  ])('limits for %s hold for %s, and not for %s', async (sender, same, other) => {
    await useUpSignUps(sender);

    expect((await newGuest({ 'x-forwarded-for': same })).status).toBe(429);
    expect((await newGuest({ 'x-forwarded-for': other })).status).toBe(201);
  });
});
