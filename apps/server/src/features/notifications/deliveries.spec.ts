import { HOUR_MS } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { hold } from '../../../test/hold';
import { pushReader, Receiver } from '../../../test/receiver';
import { siteForTests } from '../../../test/site';
import { pass, tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { CLAIM_MS, Deliveries, RETRIES } from './deliveries';
import { GRACE_MS } from './inbox-writer';
import { SWEEP_MS } from './notification-sender';
import { OutletSender } from './outlet-sender';

const receiver = await new Receiver().start();
afterAll(() => receiver.close());
const site = siteForTests({ games: [tally], settings: { NOTIFY_HOSTS: receiver.origin } });
const browser = pushReader();
const clock = { kind: 'correspondence', days: 3 };

let [ann, bob] = [];
beforeEach(async () => {
  await site.database.prisma.outlet.deleteMany();
  receiver.requests.length = 0;
  answer(204);
  [ann, bob] = await site.guests('Ann', 'Bob');
  await hook(bob);
});

const answer = (status, headers = {}) =>
  (receiver.answer = (reply) => reply.writeHead(status, headers));
const hook = (person) =>
  person.call('PUT /api/me/webhook', {
    body: { service: 'slack', url: `${receiver.origin}/hook` },
  });
const subscribe = (language?, path = 'device') =>
  bob.call('PUT /api/me/push', {
    body: { endpoint: `${receiver.origin}/${path}`, keys: browser.keys, language },
  });
const textsTo = (path) =>
  receiver.requests
    .filter((request) => request.path === `/${path}`)
    .map(({ body }) => (path === 'hook' ? JSON.parse(body) : browser.read(body)).text);
const tries = () => receiver.requests.length;

async function turnOf(person) {
  const id = await site.table('tally', [ann, person], { clock });
  await ann.move(id, pass);
  return id;
}

async function firstTry() {
  const id = await turnOf(bob);
  await site.clock.advance(GRACE_MS);
  return id;
}

describe('a message that meets a passing failure', () => {
  it.each([
    ['a 429', (reply) => reply.writeHead(429)],
    ['a 503', (reply) => reply.writeHead(503, { 'retry-after': 'soon' })],
    ['a broken connection', (reply) => reply.destroy()],
  ])('such as %s is sent again, after a restart too, until it arrives', async (_, fail) => {
    receiver.answer = fail;
    await firstTry();
    await site.restart();
    await site.clock.advance(RETRIES.firstMs);
    expect(tries()).toBe(2);

    answer(204);
    for (const hours of [1, 1]) await site.clock.advance(hours * HOUR_MS);

    expect(textsTo('hook')).toEqual(range(3).map(() => 'Bob, it’s your turn · tally with Ann'));
  });

  it.each([
    ['seconds', () => '89.5'],
    ['a date', () => new Date(site.clock.now() + GRACE_MS + 90_000).toUTCString()],
  ])(
    'waits as long as Retry-After says in %s, as do all others to that address',
    async (_, retryAfter) => {
      const others = await site.guests(...'abcdef');
      for (const person of others) await hook(person).then(() => turnOf(person));
      answer(429, { 'retry-after': retryAfter() });
      await firstTry();
      answer(204);

      await site.clock.advance(85_000);
      expect(tries()).toBe(1);
      for (const ms of [SWEEP_MS, SWEEP_MS]) await site.clock.advance(ms);

      const readers = textsTo('hook')
        .slice(1)
        .map((text) => text.split(',')[0]);
      expect(readers.sort()).toEqual(['Bob', ...'abcdef']);
    },
  );

  it('is given up in the end, and its outlet stays', async () => {
    answer(500);
    await firstTry();
    await site.clock.advance(RETRIES.forMs);
    expect(tries()).toBe(2);

    await site.clock.advance(HOUR_MS);

    expect([tries(), await site.database.prisma.delivery.count()]).toEqual([2, 0]);
    expect((await bob.call('GET /api/me/outlets')).webhook).toBe('slack');
  });

  it.each([
    ['moved', (id) => bob.move(id, pass)],
    ['read it', () => bob.call('POST /api/me/inbox/read')],
  ])('is dropped once the player has %s', async (_, act) => {
    answer(503);
    await act(await firstTry());

    await site.clock.advance(HOUR_MS);

    expect(tries()).toBe(1);
  });
});

it('sends what a dead node had claimed, but not while that node may still be at it', async () => {
  const sending = hold(site.app.get(OutletSender), 'send');
  await turnOf(bob);
  const stuck = site.clock.advance(GRACE_MS);
  await sending.reached;
  const deliveries = site.app.get(Deliveries);

  await deliveries.sendDue();
  expect(tries()).toBe(0);
  await site.clock.advance(CLAIM_MS);
  await deliveries.sendDue();
  expect(tries()).toBe(1);

  sending.release();
  await stuck;
});

describe('an outlet that is refused for good', () => {
  it.each([401, 403, 404, 410])(
    'with %i is switched off, and its owner is told',
    async (status) => {
      await subscribe();
      receiver.answer = (reply) => reply.writeHead(reply.req.url === '/hook' ? status : 201);

      await firstTry();
      await site.clock.advance(HOUR_MS);

      const lostOutlets = [{ service: 'slack', status }];
      expect(await bob.call('GET /api/me/outlets')).toMatchObject({ webhook: null, lostOutlets });
      expect(await bob.call('GET /api/me/inbox')).toMatchObject({ unread: 2, lostOutlets });
      expect(textsTo('hook')).toHaveLength(1);
      expect(textsTo('device').at(-1)).toBe(
        'Bob, notifications to Slack were refused, and are now off',
      );
    },
  );

  it('leaves the inbox once it is read, and the settings once it is set up again', async () => {
    answer(404);
    await firstTry();

    await bob.call('POST /api/me/inbox/read');
    expect(await bob.call('GET /api/me/inbox')).toMatchObject({ unread: 0, lostOutlets: [] });
    expect((await bob.call('GET /api/me/outlets')).lostOutlets).toHaveLength(1);
    await hook(bob);
    expect((await bob.call('GET /api/me/outlets')).lostOutlets).toEqual([]);
  });
});

it('drops a message that is refused as such, and keeps its outlet', async () => {
  answer(400);
  await firstTry();
  await site.clock.advance(HOUR_MS);

  expect([tries(), (await bob.call('GET /api/me/outlets')).webhook]).toEqual([1, 'slack']);
});

describe('a test', () => {
  it('goes to the outlet that is named, and says what came of it', async () => {
    expect(await verdictOn(bob.call('POST /api/me/push/test'))).toBe('404 no-such-thing');
    await subscribe();

    expect(await bob.call('POST /api/me/push/test')).toEqual({ delivered: true, status: 204 });
    answer(503);
    expect(await bob.call('POST /api/me/webhook/test')).toEqual({ delivered: false, status: 503 });

    await site.clock.advance(HOUR_MS);
    const text = 'Bob, this is a test. Your turns will come here';
    expect([textsTo('device'), textsTo('hook')]).toEqual([[text], [text]]);
  });

  it('can’t be used to flood a channel', async () => {
    const verdicts = await Promise.all(
      range(11).map(() => verdictOn(bob.call('POST /api/me/webhook/test'))),
    );

    expect([verdicts.sort()[0], tries()]).toEqual(['429 too-many-requests', 10]);
  });
});

it('writes in the player’s latest language, which a renewed subscription keeps', async () => {
  await subscribe('fr');
  await bob.call('PUT /api/me/language', { body: { language: 'de' } });
  await subscribe(undefined, 'renewed');

  await firstTry();

  const text = 'Bob, du bist am Zug · tally mit Ann';
  expect(['hook', 'renewed', 'device'].map(textsTo)).toEqual([[text], [text], []]);
});
