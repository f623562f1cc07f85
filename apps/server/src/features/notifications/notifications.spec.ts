import { setImmediate } from 'node:timers/promises';
import { pushReader, Receiver } from '../../../test/receiver';
import { siteForTests } from '../../../test/site';
import { count, finish, pass, tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { readSettings } from '../../platform/settings/settings';
import { ClubService } from '../club';
import { isAllowed, serviceAt } from './allowed-hosts';
import { GRACE_MS } from './inbox-writer';
import { NotificationsGateway } from './notifications.gateway';

const [receiver, elsewhere] = [await new Receiver().start(), await new Receiver().start()];
afterAll(() => [receiver, elsewhere].forEach((server) => server.close()));
const site = siteForTests({
  games: [{ ...tally, name: 'Tally' }],
  settings: { NOTIFY_HOSTS: receiver.origin, PUBLIC_URL: 'https://club.test' },
});

const LOUD_NAME = '@everyone <!here> [a](http://b.c) *x*';
const clock = { kind: 'correspondence', days: 3 };
let [ann, bob, id] = [];
beforeEach(async () => {
  await site.database.prisma.outlet.deleteMany();
  receiver.requests.length = 0;
  receiver.answer = (response) => response.writeHead(204);
  [ann, bob] = await site.guests(LOUD_NAME, 'Bob');
  id = await site.table('tally', [ann, bob], { clock });
});

const inbox = async (person) =>
  (await person.call('GET /api/me/inbox')).notifications.map(({ kind }) => kind);
const hook = (service = 'discord', url = `${receiver.origin}/hook`, language?) =>
  bob.call('PUT /api/me/webhook', { body: { service, url, language } });
const later = () => site.clock.advance(GRACE_MS);
const sent = () => receiver.requests.map(({ body }) => JSON.parse(body));

describe('the inbox', () => {
  it('follows the turn of a correspondence game, and ends with its result', async () => {
    expect([await inbox(ann), await inbox(bob)]).toEqual([['turn'], []]);
    const connection = await bob.connect();
    const told = new Promise((resolve) => connection.on('inbox:changed', resolve));

    await ann.move(id, pass);
    await told;
    expect([await inbox(ann), await inbox(bob)]).toEqual([[], ['turn']]);

    await bob.move(id, finish);
    expect([await inbox(ann), await inbox(bob)]).toEqual([['finished'], []]);
  });

  it('has nothing of live games', async () => {
    const [cat, dan] = await site.guests('Cat', 'Dan');
    await cat.move(await site.table('tally', [cat, dan]), pass);
    expect([await inbox(cat), await inbox(dan)]).toEqual([[], []]);
  });
});

describe('a player who is away', () => {
  it('is told once for a turn, whatever follows, and again for the next', async () => {
    await hook();
    await ann.move(id, pass);
    await later();
    await bob.move(id, count);
    await site.restart();
    await later();
    await later();
    expect(sent()).toHaveLength(1);

    await bob.move(id, pass);
    await ann.move(id, pass);
    await later();
    expect(sent()).toHaveLength(2);
  });

  it('is not told while a page is open, but once they have left', async () => {
    await hook();
    const tab = await bob.connect();
    await ann.move(id, pass);
    await later();
    expect(sent()).toEqual([]);

    tab.close();
    while (!(await site.app.get(NotificationsGateway).isAway(bob.id))) await setImmediate();
    await later();
    expect(sent()).toHaveLength(1);
  });

  it.each([
    ['have moved', () => bob.move(id, pass)],
    ['have read it', () => bob.call('POST /api/me/inbox/read')],
    ['have removed the webhook', () => bob.call('DELETE /api/me/webhook')],
  ])('is not told if they %s', async (_, act) => {
    await hook();
    await ann.move(id, pass);
    await act();
    await later();
    expect(sent()).toEqual([]);
  });
});

describe('names stay plain text', () => {
  const tell = async (...webhook) => {
    await hook(...webhook);
    await ann.move(id, pass);
    await later();
    return sent()[0];
  };

  it('on Discord', async () => {
    expect(await tell('discord')).toEqual({
      content:
        String.raw`Bob\, it’s your turn · Tally with \@everyone \<\!here\> \[a\]\(http\:\/\/b\.c\) \*x\*` +
        `\n<https://club.test/t/${id}>`,
      allowed_mentions: { parse: [] },
      flags: 4,
    });
  });

  it('on Slack', async () => {
    expect(await tell('slack', undefined, 'de')).toMatchObject({
      text: 'Bob, du bist am Zug · Tally mit @everyone &lt;!here&gt; [a](http://b.c) *x*',
      mrkdwn: false,
      blocks: [
        {
          text: {
            type: 'plain_text',
            text: `Bob, du bist am Zug · Tally mit ${LOUD_NAME}`,
            emoji: false,
          },
        },
        { text: { text: `<https://club.test/t/${id}>` } },
      ],
    });
  });
});

describe('web push', () => {
  const browser = pushReader();
  const subscribe = (origin = receiver.origin) =>
    bob.call('PUT /api/me/push', {
      body: { endpoint: `${origin}/device`, keys: browser.keys, language: 'fr' },
    });

  it('is signed by the site, names the club, and can be read by the device alone', async () => {
    await site.app.get(ClubService).change({ name: 'Dice Club' });
    await subscribe();
    await subscribe();
    await ann.move(id, pass);
    await later();

    const [{ headers, body }, ...more] = receiver.requests;
    expect([more, headers.urgency]).toEqual([[], 'high']);
    expect(headers.authorization).toContain(`k=${(await bob.call('GET /api/me/outlets')).pushKey}`);
    expect(browser.read(body)).toEqual({
      title: 'Dice Club',
      text: `Bob, c’est votre tour · Tally avec ${LOUD_NAME}`,
      url: `https://club.test/t/${id}`,
    });
  });

  it('ends when the device signs out, or its service says that it is gone', async () => {
    await subscribe();
    receiver.answer = (response) => response.writeHead(410);
    await ann.move(id, pass);
    await later();
    expect((await bob.call('GET /api/me/outlets')).pushEndpoint).toBeNull();

    await subscribe();
    await bob.call('DELETE /api/sessions');
    expect(await site.database.prisma.outlet.count()).toBe(0);
  });

  it('takes an address with characters that the database would not', async () => {
    expect(await verdictOn(hook('slack', `${receiver.origin}/a\u0000b`))).toBe('ok');
  });

  it('goes only to allowed hosts, and like a webhook follows no redirect', async () => {
    expect(await verdictOn(subscribe(elsewhere.origin))).toBe('400 host-not-allowed');
    expect(await verdictOn(hook('slack', elsewhere.origin))).toBe('400 host-not-allowed');
    await subscribe();
    await hook();
    receiver.answer = (response) => response.writeHead(307, { location: elsewhere.origin });

    await ann.move(id, pass);
    await later();

    expect([receiver.requests.length, elsewhere.requests.length]).toEqual([2, 0]);
  });
});

it('sends nothing to a host that the operator has since taken off the list', async () => {
  await hook();
  await ann.move(id, pass);

  await site.restart({ settings: { NOTIFY_HOSTS: elsewhere.origin } });
  await later();
  await later();

  expect(sent()).toEqual([]);
});

it.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
  ['https://DISCORD.com:443/api/webhooks/1/a', true],
  ['https://hooks.slack.com/services/a', true],
  ['http://discord.com/api/webhooks/1/a', false],
  ['https://discord.com:8443/a', false],
  ['https://discord.com.example.test/a', false],
  ['https://notdiscord.com/a', false],
  ['https://discord.com@example.test/a', false],
  ['https://example.test/hooks.slack.com', false],
])('by default, allows %s: %s', (address, allowed) => {
  expect(isAllowed(address, readSettings({}).NOTIFY_HOSTS)).toBe(allowed);
});

it.each([
  ['https://HOOKS.slack.com/services/a', 'slack'],
  ['https://ptb.discord.com/api/webhooks/1/a', 'discord'],
  ['https://chat.example.test/hooks.slack.com', undefined],
])('knows %s for %s, whichever service was chosen', (address, service) => {
  expect(serviceAt(address)).toBe(service);
});
