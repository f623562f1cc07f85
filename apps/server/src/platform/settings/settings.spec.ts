import { resolve } from 'node:path';
import { localAddress, sharedAddresses } from './addresses';
import { CannotStart, readSettings } from './settings';

it('needs no setting, and then keeps to this machine and trusts no proxy', () => {
  const settings = readSettings({});

  expect(settings).toMatchObject({
    HOST: '127.0.0.1',
    DATA_DIR: resolve('data'),
    TRUSTED_PROXIES: 0,
    BACKUPS_KEPT: 14,
  });
  expect(localAddress(settings, settings.PORT)).toBe('http://localhost:3000');
  expect(sharedAddresses(settings, settings.PORT)).toEqual([]);
});

it('takes an empty setting for none, and overlooks stray spaces', () => {
  expect(readSettings({ DATABASE_URL: '', PORT: ' 8080 ' })).toEqual({
    ...readSettings({}),
    PORT: 8080,
  });
});

it.each([
  ['PORT', 'eighty'],
  ['PORT', '65536'],
  ['DATABASE_URL', 'mysql://user:hunter2@db/games'],
  ['PUBLIC_URL', 'club.example'],
  ['TRUSTED_PROXIES', 'true'],
  ['REDIS_URL', 'redis://:hunter2@without-a-database'],
  ['METRICS_TOKEN', 'hunter2'],
  ['INVITE_ONLY', 'perhaps'],
  ['BACKUPS_KEPT', 'all'],
  ['BACKUP_HOUR', '24'],
  ['NOTIFY_HOSTS', 'https://chat.example/a/path'],
  ['SMTP_URL', 'smtp://user:hunter2@without-a-public-url'],
  ['MAIL_FROM', 'Our club <nobody>'],
])('names %s when it is %s, without repeating it', (name, value) => {
  const read = () => readSettings({ [name]: value });

  expect(read).toThrow(CannotStart);
  expect(read).toThrow(name);
  expect(read).not.toThrow(value);
});

describe('SMTP_URL', () => {
  const read = (SMTP_URL) => readSettings({ SMTP_URL, PUBLIC_URL: 'https://example.org' }).SMTP_URL;

  it.each([
    ['smtps://mail.example.org', { host: 'mail.example.org', port: 465, tls: 'implicit' }],
    ['smtp://mail.example.org/', { port: 587, tls: 'starttls' }],
    ['smtp://relay:25?tls=off', { port: 25, tls: 'none' }],
    ['smtp://[::1]:25', { host: '::1', tls: 'none' }],
    ['smtp://localhost?tls=on', { tls: 'starttls' }],
    [
      'smtps://ada@example.org:a%2Fb@example.org',
      { login: { user: 'ada@example.org', pass: 'a/b' } },
    ],
  ])('may be %s', (url, server) => {
    expect(read(url)).toMatchObject(server);
  });

  it.each([
    'user:hunter2@example.org',
    'https://user:hunter2@example.org',
    'smtp://user:hunter2#@example.org',
    'smtp://user:2/hunter2@example.org',
    'smtp://user:hunter2%@example.org',
    'smtp://hunter2@example.org',
    'smtps://user:hunter2@example.org?tls.rejectUnauthorized=false',
  ])('may not be %s, and its password is not repeated', (url) => {
    expect(() => read(url)).toThrow(/smtps:.*\n.*SMTP_URL/);
    expect(() => read(url)).not.toThrow('hunter2');
  });
});
