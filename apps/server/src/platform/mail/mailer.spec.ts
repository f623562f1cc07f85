import { Logger } from '@nestjs/common';
import { MailServer, SMTP_PASSWORD } from '../../../test/mail-server';
import { readSettings } from '../settings/settings';
import { Mailer } from './mailer';

let server: MailServer;
let logs: string[];
beforeEach(() => {
  logs = [];
  Logger.overrideLogger({ warn: (line) => logs.push(line) });
});
afterEach(() => server.close());

async function send({ options = {}, refusals = {}, url = (own) => own, settings = {}, mail = {} }) {
  server = Object.assign(await new MailServer(options).start(), { refusals });
  const mailer = new Mailer(
    readSettings({
      SMTP_URL: url(server.url),
      PUBLIC_URL: 'https://games.example.org',
      ...settings,
    }),
  );
  await mailer.onModuleInit();
  return mailer.send({
    to: 'ada@example.org',
    subject: 'Hello',
    paragraphs: ['Hello'],
    language: 'en',
    ...mail,
  });
}

it.each([
  ['the site', {}, 'Turnstone', 'turnstone@games.example.org'],
  [
    'a login that is an address',
    { url: (own) => own.replace('turnstone', 'club%40example.org') },
    'Turnstone',
    'club@example.org',
  ],
  [
    'an address in MAIL_FROM',
    { settings: { MAIL_FROM: 'go@example.org' } },
    'Turnstone',
    'go@example.org',
  ],
  [
    'a name in MAIL_FROM',
    { settings: { MAIL_FROM: '"Go, Köln" <go@example.org>' } },
    'Go, Köln',
    'go@example.org',
  ],
])('sends as %s', async (_, given, name, address) => {
  await send(given);

  expect(server.mails).toMatchObject([{ from: { name, address } }]);
});

it('lets no subject add a header', async () => {
  await send({ mail: { subject: 'Hello\r\nBcc: eve@example.org' } });

  expect(server.mails).toMatchObject([
    { subject: 'Hello Bcc: eve@example.org', recipients: ['ada@example.org'] },
  ]);
});

it.each([
  [
    'TLS with a certificate that is not trusted',
    { secure: true },
    (own) => own.replace('smtp', 'smtps'),
    /certificate/,
  ],
  ['STARTTLS with such a certificate', {}, (own) => `${own}?tls=on`, /certificate/],
  ['no STARTTLS', { disabledCommands: ['STARTTLS'] }, (own) => `${own}?tls=on`, /STARTTLS/],
])('sends nothing to a server that has %s', async (_, options, url, why) => {
  expect(await send({ options, url })).toMatchObject({ reason: 'server-unusable' });
  expect([server.mails, logs]).toEqual([[], [expect.stringMatching(why)]]);
});

it.each([
  ['login', `535 5.7.8 ${SMTP_PASSWORD} is wrong`, 'server-unusable'],
  ['sender', '553 5.1.8 Not your address', 'server-unusable'],
  ['recipient', '530 5.7.0 Log in first', 'server-unusable'],
  ['recipient', '452 4.2.2 ada@example.org is full', 'deferred'],
  ['recipient', '550 5.1.1 ada@example.org is unknown', 'no-such-mailbox'],
  ['recipient', '550 Relaying denied', 'refused'],
  ['data', '451 Try again', 'deferred'],
  ['data', '554 5.7.1 Spam', 'refused'],
])(
  'takes a refusal of the %s with %s for %s, and logs only its status',
  async (stage, reply, reason) => {
    const status = reply.slice(0, 3);

    expect(await send({ refusals: { [stage]: reply } })).toEqual({
      reason,
      status: Number(status),
    });
    expect(logs).toEqual([expect.stringContaining(status)]);
    expect(logs[0]).not.toMatch(/hunter2|ada@/);
  },
);
