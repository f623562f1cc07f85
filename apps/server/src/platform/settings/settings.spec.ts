import { resolve } from 'node:path';
import { localAddress, sharedAddresses } from './addresses';
import { CannotStart, readSettings } from './settings';

it('needs no setting, and then keeps to this machine and trusts no proxy', () => {
  const settings = readSettings({});

  expect(settings).toMatchObject({
    HOST: '127.0.0.1',
    DATA_DIR: resolve('data'),
    TRUSTED_PROXIES: 0,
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
  ['NOTIFY_HOSTS', 'https://chat.example/a/path'],
])('names %s when it is %s, without repeating it', (name, value) => {
  const read = () => readSettings({ [name]: value });

  expect(read).toThrow(CannotStart);
  expect(read).toThrow(name);
  expect(read).not.toThrow(value);
});
