import { HOUR_MS, routeGroups } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { bearer, http } from '../../../test/by-hand';
import { MailServer } from '../../../test/mail-server';
import { PASSWORD, type Person } from '../../../test/person';
import { Receiver } from '../../../test/receiver';
import { siteForTests } from '../../../test/site';
import { pass, tally } from '../../../test/tally';
import { verdictOn, verdictsOn } from '../../../test/verdict';
import { rates, RateLimits } from '../../platform/limits/rate-limits';
import { RETRIES } from '../notifications/deliveries';
import { MAIL_OUTAGE_MS } from '../notifications/email-sender';
import { GRACE_MS } from '../notifications/inbox-writer';
import { SWEEP_MS } from '../notifications/notification-sender';
import { LINK_LIFETIME_MS } from './email-links';

const PUBLIC_URL = 'https://games.example.org';
const NEW_PASSWORD = 'battery staple';

const [smtp, chat] = [await new MailServer().start(), await new Receiver().start()];
const site = siteForTests({
  games: [tally],
  settings: { SMTP_URL: smtp.url, PUBLIC_URL, NOTIFY_HOSTS: chat.origin },
});
afterAll(() => Promise.all([smtp.close(), chat.close()]));
const { visitor, clock } = site;

let ada: Person;
let address: string;
beforeEach(async () => {
  await site.database.prisma.outlet.deleteMany();
  smtp.clear();
  [ada] = await site.members('Ada');
  address = `${ada.id.toLowerCase()}@example.org`;
});

const propose = (email = address, person = ada, more = {}) =>
  person.call('PUT /api/me/email', { body: { email, password: PASSWORD, ...more } });
const confirm = (token = smtp.token) =>
  visitor.call('POST /api/email/confirm', { body: { token } });
const remove = (password = PASSWORD) => ada.call('DELETE /api/me/email', { body: { password } });
const reset = (token = smtp.token, password = NEW_PASSWORD) =>
  visitor.call('POST /api/email/reset', { body: { token, password } });
const emailOf = (person = ada) => person.call('GET /api/me/email');
const changePassword = () =>
  ada.call('PUT /api/me/password', { body: { current: PASSWORD, password: NEW_PASSWORD } });

async function addAddress(email = address, person = ada) {
  await propose(email, person);
  await confirm();
  smtp.clear();
}

async function forget(nameOrEmail = address) {
  await visitor.call('POST /api/email/forgot', { body: { nameOrEmail } });
  await clock.advance();
}

async function newAdmin() {
  const [admin] = await site.members('Admin');
  await site.database.prisma.player.update({ where: { id: admin.id }, data: { isAdmin: true } });
  return admin;
}

const ban = async () =>
  (await newAdmin()).call('PUT /api/admin/players/:player/ban', { params: { player: ada.id } });

/** Gives each a turn in a correspondence game, and waits until that is sent out. */
async function giveTurns(people = [ada], rivalName = 'Cy') {
  const rival = await site.guest(rivalName);
  const ids = [];
  for (const person of people) {
    ids.push(
      await site.table('tally', [rival, person], { clock: { kind: 'correspondence', days: 3 } }),
    );
    await rival.move(ids.at(-1), pass);
  }
  await clock.advance(GRACE_MS);
  return ids;
}

describe('an address', () => {
  it('is taken as it was typed, and counts once its link is used', async () => {
    await propose(`  ${address.toUpperCase()} `, ada, { language: 'de' });
    expect(smtp.mails).toMatchObject([
      { recipients: [address], subject: 'Bestätige deine E-Mail-Adresse' },
    ]);
    expect(await emailOf()).toEqual({ address: null, pending: address, notices: false });
    expect(JSON.stringify(await site.database.prisma.emailLink.findMany())).not.toContain(
      smtp.token,
    );

    expect(await verdictsOn([confirm(), confirm()])).toEqual(['404 wrong-link', 'ok']);
    expect(await emailOf()).toEqual({ address, pending: null, notices: true });
  });

  it('gets links to PUBLIC_URL, whatever host the request names', async () => {
    const headers = {
      ...bearer(ada.token),
      host: 'other.example.org',
      origin: 'https://other.example.org',
    };
    await http(site, 'PUT /api/me/email', {
      headers,
      body: { email: address, password: PASSWORD },
    });

    expect(smtp.mails[0].links).toEqual([`${PUBLIC_URL}/email/confirm?token=${smtp.token}`]);
  });

  it('gets nothing else until then, and its link sets no password', async () => {
    await propose();
    await giveTurns();
    await forget();
    await forget(ada.name);

    expect(smtp.mails).toHaveLength(1);
    expect(await verdictOn(reset())).toBe('404 wrong-link');
    expect(await verdictOn(ada.call('PUT /api/me/email/notices'))).toBe('404 no-such-thing');
  });

  it('must be one address, and needs the password to be set or removed', async () => {
    for (const email of [
      'ada',
      'a@example.org, b@example.org',
      'a@example.org\r\nBcc: b@example.org',
    ])
      expect(await verdictOn(propose(email))).toBe('400 invalid-email');
    expect(await verdictOn(propose(address, ada, { password: 'a guess' }))).toBe(
      '403 wrong-password',
    );
    expect(await verdictOn(remove('a guess'))).toBe('403 wrong-password');
    expect(smtp.mails).toEqual([]);
  });

  it.each([
    [{ recipient: '550 5.1.1 Unknown' }, '400 invalid-email'],
    [{ login: '535 Wrong' }, '503 email-not-sent'],
  ])('is not left pending if the server refuses with %j', async (refusals, verdict) => {
    smtp.refusals = refusals;

    expect(await verdictOn(propose())).toBe(verdict);
    expect((await emailOf()).pending).toBeNull();
  });

  it.each([
    ['a day has passed', () => clock.advance(LINK_LIFETIME_MS.confirm)],
    ['another is asked for', () => propose(`other-${address}`)],
    ['it is removed', () => remove()],
    ['the password is changed', changePassword],
    ['its player is banned', ban],
  ])('cannot be confirmed once %s', async (_, meanwhile) => {
    await propose();
    const { token } = smtp;
    await meanwhile();

    expect(await verdictOn(confirm(token))).toBe('404 wrong-link');
  });

  it('holds until the next is confirmed', async () => {
    const next = `next-${address}`;
    await addAddress();
    await propose(next);
    expect(await emailOf()).toEqual({ address, pending: next, notices: true });

    await confirm();
    await giveTurns();

    expect(smtp.mails.map(({ recipients }) => recipients)).toEqual([[next], [next]]);
  });

  it('is mailed only so often, whoever asks and however they spell it', async () => {
    const [bob] = await site.members('Bob');
    for (const tag of range(rates.confirmations.points))
      await propose(address.replace('@', `+${tag}@`));

    expect(await verdictOn(propose(`other-${address}`))).toBe('429 too-many-requests');
    expect(await verdictOn(propose(address, bob))).toBe('429 too-many-requests');
    expect(await verdictOn(propose(`other-${address}`, bob))).toBe('ok');
  });

  it('is in its player’s data, is not shown to others, and goes with the account', async () => {
    await addAddress();
    await propose(`next-${address}`);
    const { body } = await http(site, 'GET /api/me/data', { headers: bearer(ada.token) });
    expect(body.player).toMatchObject({
      emailAddress: { address },
      emailLinks: [{ address: `next-${address}` }],
    });
    const profile = await visitor.call('GET /api/players/:player', { params: { player: ada.id } });
    expect(JSON.stringify(profile)).not.toContain('@');

    await ada.call('DELETE /api/me', { body: { password: PASSWORD } });

    const [{ emailAddress, emailLink, outlet }, where] = [
      site.database.prisma,
      { playerId: ada.id },
    ];
    for (const model of [emailAddress, emailLink, outlet])
      expect(await model.count({ where })).toBe(0);
  });

  it('is removed by an admin’s recovery code, since it may be an intruder’s', async () => {
    await addAddress();
    const { code } = await (
      await newAdmin()
    ).call('POST /api/admin/players/:player/reset', { params: { player: ada.id } });
    await visitor.call('POST /api/recoveries', {
      body: { name: ada.name, code, password: NEW_PASSWORD },
    });
    await forget();

    expect(smtp.mails).toEqual([]);
  });
});

describe('a notice', () => {
  beforeEach(() => addAddress());
  const header = (name) => smtp.mails.at(-1).headers.find(({ key }) => key === name)?.value;

  it('is plain text in the player’s language, in which names stay as they are', async () => {
    const rival = '<b>=?utf-8?q?=0ABcc:_x?=</b>';
    await ada.call('PUT /api/me/language', { body: { language: 'fr' } });
    const [id] = await giveTurns([ada], rival);

    const subject = `${ada.name}, c’est votre tour · tally avec ${rival}`;
    const links = [`${PUBLIC_URL}/t/${id}`, `${PUBLIC_URL}/email/unsubscribe?token=${smtp.token}`];
    expect(smtp.mails).toMatchObject([
      { recipients: [address], subject, links, text: expect.stringContaining(subject) },
    ]);
    expect(header('content-type')).toMatch(/^text\/plain/);
  });

  it('is followed by a reminder as the deadline nears', async () => {
    await giveTurns();
    for (const ms of [60 * HOUR_MS, SWEEP_MS]) await clock.advance(ms);

    expect(smtp.mails.map(({ subject }) => subject)).toEqual([
      expect.stringContaining('your turn'),
      expect.stringContaining('running out'),
    ]);
  });

  it('is stopped by one click but not by opening its link, and can be turned on again', async () => {
    await giveTurns();
    const path = `/api/email/unsubscribe?token=${smtp.token}`;
    expect(header('list-unsubscribe')).toBe(`<${PUBLIC_URL}${path}>`);
    const click = {
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body: header('list-unsubscribe-post'),
    };
    expect(click.body).toBe('List-Unsubscribe=One-Click');

    expect(await http(site, `GET ${path}`)).toMatchObject({
      status: 303,
      headers: { location: smtp.mails[0].links[1] },
    });
    expect((await http(site, `POST ${path}x`, click)).status).toBe(404);
    expect((await emailOf()).notices).toBe(true);

    const clicks = await Promise.all(range(2).map(() => http(site, `POST ${path}`, click)));
    expect(clicks).toMatchObject([{ status: 204 }, { status: 204 }]);
    await giveTurns();
    expect(smtp.mails).toHaveLength(1);
    expect(await emailOf()).toEqual({ address, pending: null, notices: false });

    await ada.call('PUT /api/me/email/notices');
    await giveTurns();
    expect(smtp.mails).toHaveLength(2);
  });

  it('is independent of the player’s webhook', async () => {
    const webhookOf = async () => (await ada.call('GET /api/me/outlets')).webhook;
    const hook = () =>
      ada.call('PUT /api/me/webhook', { body: { service: 'slack', url: chat.origin } });
    expect(await webhookOf()).toBeNull();
    await hook();
    await ada.call('DELETE /api/me/webhook');
    expect((await emailOf()).notices).toBe(true);

    await hook();
    await ada.call('DELETE /api/me/email/notices');
    expect([await webhookOf(), (await emailOf()).notices]).toEqual(['slack', false]);
  });

  it('is sent again after a passing failure', async () => {
    smtp.refusals = { recipient: '451 4.3.0 Try again' };
    await giveTurns();
    smtp.clear();
    for (const ms of [RETRIES.firstMs, HOUR_MS]) await clock.advance(ms);

    expect(smtp.mails).toHaveLength(1);
  });

  it.each([
    ['554 5.7.1 Spam', true, []],
    ['550 5.1.1 Unknown', false, [{ service: 'email', status: 550 }]],
  ])('is given up after %s, with notices then %s', async (recipient, notices, lostOutlets) => {
    smtp.refusals = { recipient };
    await giveTurns();
    await clock.advance(HOUR_MS);

    expect(smtp.connections).toBe(1);
    expect(await emailOf()).toMatchObject({ address, notices });
    expect(await ada.call('GET /api/me/inbox')).toMatchObject({ lostOutlets });
  });

  it('waits with all others while the host’s login fails, and nobody’s are switched off', async () => {
    const [bob] = await site.members('Bob');
    await addAddress(`bob-${address}`, bob);
    smtp.refusals = { login: '535 5.7.8 Wrong' };
    await giveTurns([ada, bob]);
    await clock.advance(SWEEP_MS);
    expect(smtp.connections).toBe(1);

    smtp.clear();
    await clock.advance(MAIL_OUTAGE_MS);

    expect(smtp.mails.flatMap(({ recipients }) => recipients).sort()).toEqual(
      [address, `bob-${address}`].sort(),
    );
  });
});

describe('a forgotten password', () => {
  beforeEach(() => addAddress());
  const signIn = (password) =>
    verdictOn(visitor.call('POST /api/sessions', { body: { name: ada.name, password } }));

  it('is replaced once through a link, which ends every session and recovery code', async () => {
    await ada.call('POST /api/me/recovery-codes', { body: { password: PASSWORD } });
    await ada.call('DELETE /api/me/email/notices');
    await forget(` ${ada.name.toUpperCase()} `);
    const earlier = smtp.token;
    await forget(` ${address.toUpperCase()} `);
    expect(smtp.mails).toMatchObject(range(2).map(() => ({ recipients: [address] })));
    expect(await verdictOn(reset(earlier, 'short'))).toBe('400 invalid-password');

    expect(await verdictsOn([reset(earlier), reset(earlier)])).toEqual(['404 wrong-link', 'ok']);

    expect(await verdictOn(reset())).toBe('404 wrong-link');
    expect(await verdictOn(emailOf())).toBe('401 not-signed-in');
    expect([await signIn(PASSWORD), await signIn(NEW_PASSWORD)]).toEqual([
      '401 wrong-credentials',
      'ok',
    ]);
    expect(await site.database.prisma.recoveryCode.count({ where: { playerId: ada.id } })).toBe(0);
  });

  it('has a link for each account at an address', async () => {
    const [bob] = await site.members('Bob');
    await addAddress(address, bob);
    await forget();

    expect(smtp.mails.map(({ text }) => /“(.*)”/.exec(text)[1])).toEqual([ada.name, bob.name]);
    expect((await reset()).user.id).toBe(bob.id);
  });

  it('gets the same reply for anybody, before any mail is sent, and only so many mails', async () => {
    const asked = [
      'Nobody',
      'nobody@example.org',
      ...range(rates.resetLinks.points + 1).map(() => address),
    ];
    for (const nameOrEmail of asked) {
      const { status, body } = await http(site, 'POST /api/email/forgot', {
        body: { nameOrEmail },
      });
      expect([status, body]).toEqual([204, '']);
    }
    expect(smtp.connections).toBe(0);

    await clock.advance();
    expect(smtp.mails).toHaveLength(rates.resetLinks.points);
  });

  it.each([
    ['an hour has passed', () => clock.advance(LINK_LIFETIME_MS.reset)],
    ['the password is changed', changePassword],
    ['another address is asked for', () => propose(`next-${address}`)],
    ['the address is removed', () => remove()],
    ['its player is banned', ban],
  ])('cannot be replaced once %s', async (_, meanwhile) => {
    await forget();
    const { token } = smtp;
    await meanwhile();

    expect(await verdictOn(reset(token))).toBe('404 wrong-link');
  });

  it('gets a banned player no mail', async () => {
    await ban();
    await forget();

    expect(smtp.mails).toEqual([]);
  });
});

describe('with other settings', () => {
  it('limits the mail that one network address can cause', async () => {
    await site.restart({ settings: { ADDRESS_LIMIT_SCALE: '1' } });
    for (const rate of ['confirmationsByAddress', 'resetRequestsByAddress'] as const)
      for (let spent = 0; spent < rates[rate].points; spent++)
        await site.app.get(RateLimits).spend(rate, '127.0.0.1');

    expect(await verdictsOn([propose(), forget()])).toEqual(
      range(2).map(() => '429 too-many-requests'),
    );
  });

  it('sends nothing and says so, once SMTP_URL is taken away', async () => {
    await site.restart();
    await addAddress();
    expect((await ada.call('GET /api/me')).sendsEmail).toBe(true);
    await site.restart({ settings: { SMTP_URL: '' } });
    await giveTurns();

    expect([smtp.connections, await site.database.prisma.delivery.count()]).toEqual([0, 0]);
    expect(await ada.call('GET /api/me')).not.toHaveProperty('sendsEmail');
    for (const route of Object.keys(routeGroups.Email))
      expect(await verdictOn(ada.call(route))).toBe('404 email-off');
  });
});
