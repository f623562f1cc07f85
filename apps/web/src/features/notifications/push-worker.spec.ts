import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';

const source = readFileSync(new URL('../../../public/push-worker.js', import.meta.url), 'utf8');

/** What the worker does about one event, on a site that answers `outlets`. */
async function handling(type, event, outlets = {}) {
  const [listeners, done] = [{}, { shown: [], sent: [] }];
  const self = {
    addEventListener: (name, listener) => (listeners[name] = listener),
    registration: {
      showNotification: async (_, options) => done.shown.push(options),
      pushManager: {
        subscribe: async ({ applicationServerKey: key }) => ({ endpoint: `for ${key}` }),
      },
    },
  };
  const fetch = async (path, request) => {
    if (request) done.sent.push(`${request.method} ${path} ${JSON.parse(request.body).endpoint}`);
    return { json: async () => outlets };
  };
  runInNewContext(source, { self, fetch });
  await new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
  return done;
}

it('alerts again for a table that already has a notification', async () => {
  const data = { json: () => ({ text: 'Your turn', url: 'https://club.test/t/1' }) };

  const { shown } = await handling('push', { data });

  expect(shown).toMatchObject([
    { body: 'Your turn', tag: 'https://club.test/t/1', renotify: true },
  ]);
});

it.each([
  ['is renewed', { endpoint: 'new' }, 'old', ['PUT /api/me/push new']],
  ['has run out', null, 'old', ['PUT /api/me/push for key']],
  ['changes while pushes are off', { endpoint: 'new' }, null, []],
  ['changes while nobody is signed in', null, undefined, []],
])(
  'when its subscription %s, tells the site what it must',
  async (_, newSubscription, pushEndpoint, sent) => {
    const outlets = { pushKey: 'key', pushEndpoint };

    expect(await handling('pushsubscriptionchange', { newSubscription }, outlets)).toMatchObject({
      sent,
    });
  },
);
