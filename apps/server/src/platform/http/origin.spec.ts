import { readSettings } from '../settings/settings';
import { originOf } from './origin';

const proxied = { host: 'node1:3000', 'x-forwarded-proto': 'https, http' };

it.each([
  [{}, proxied, 'http://node1:3000'],
  [{ TRUSTED_PROXIES: '1' }, proxied, 'https://node1:3000'],
  [{ TRUSTED_PROXIES: '1' }, { ...proxied, 'x-forwarded-host': 'a.example' }, 'https://a.example'],
  [{ TRUSTED_PROXIES: '1', PUBLIC_URL: 'https://b.example/' }, proxied, 'https://b.example'],
  [{}, { host: 'a.example', origin: 'https://a.example' }, 'https://a.example'],
  [{}, { host: 'a.example', origin: 'https://b.example' }, 'http://a.example'],
  [{}, { host: 'no such host' }, 'http://localhost'],
])('with %j, takes a request with %j to be for %j', (settings, headers, origin) => {
  expect(originOf({ headers }, readSettings(settings))).toBe(origin);
});
