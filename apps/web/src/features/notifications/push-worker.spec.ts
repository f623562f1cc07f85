import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';

const source = readFileSync(new URL('../../../public/push-worker.js', import.meta.url), 'utf8');

/** What the worker does about one event, on a site that answers `reply`. */
async function handling(type, event, reply = {}) {
  const [listeners, done] = [{}, { shown: [], sent: [], badges: [] }];
  const self = {
    addEventListener: (name, listener) => (listeners[name] = listener),
    navigator: { setAppBadge: async (count) => done.badges.push(count) },
    registration: {
      showNotification: async (title, options) => done.shown.push({ title, ...options }),
      pushManager: {
        subscribe: async ({ applicationServerKey: key }) => ({ endpoint: `for ${key}` }),
      },
    },
  };
  const fetch = async (path, request) => {
    if (request) done.sent.push(`${request.method} ${path} ${JSON.parse(request.body).endpoint}`);
    return { json: async () => (reply instanceof Error ? Promise.reject(reply) : reply) };
  };
  runInNewContext(source, { self, fetch });
  await new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
  return done;
}

it('alerts in the club’s name, and again for a table that has a notification', async () => {
  const data = {
    json: () => ({ title: 'Dice Club', text: 'Your turn', url: 'https://club.test/t/1' }),
  };

  const { shown } = await handling('push', { data });

  expect(shown).toMatchObject([
    { title: 'Dice Club', body: 'Your turn', tag: 'https://club.test/t/1', renotify: true },
  ]);
});

it.each([
  ['counts turns', { turns: 3 }, [3]],
  ['counts none', { turns: 0 }, [0]],
  ['knows nobody', { code: 'not-signed-in' }, []],
  ['is out of reach', new Error('offline'), []],
])('shows a push and keeps the badge true when the site %s', async (_, inbox, badges) => {
  const data = { json: () => ({ text: 'Your turn', url: 'https://club.test/t/1' }) };

  expect(await handling('push', { data }, inbox)).toMatchObject({ shown: [{}], badges });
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
