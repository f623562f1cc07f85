import { readFileSync } from 'node:fs';
import { pushReader, Receiver } from '../../server/test/receiver';
import { api, expect, onPhone, PASSWORD, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { Site } from './support/site';
import {
  banner,
  button,
  link,
  playElsewhere,
  prompt,
  region,
  seat,
  sitDown,
  truth,
} from './support/table';

const chat = (page) => region(page, 'Chat');

async function say(page, text) {
  await page.getByLabel('Message', { exact: true }).fill(text);
  await button(page, 'Send').click();
  await expect(chat(page)).toContainText(text);
}

test('a table’s chat stays text, holds spectators back, and loses someone who is blocked', async ({
  visitor,
}) => {
  const [ann, bob, sam] = [
    await visitor('Ann', onPhone),
    await visitor('Bob'),
    await visitor('Sam'),
  ];
  const id = await sitDown([ann, bob], 'up-and-down');
  await sam.goto(`/t/${id}`);

  await say(sam, 'she holds an ace');
  await say(bob, '<b>rude</b> {name}');
  await expect(chat(ann)).toContainText('<b>rude</b> {name}');
  await expect(chat(ann)).not.toContainText('ace');
  await inspect(ann, 'a table with chat');

  await button(ann, 'Mute, block or report Bob').click();
  await ann.getByLabel('Blocked').click();
  await expect(ann.getByLabel('Blocked')).toBeChecked();
  await inspect(ann, 'blocking');
  await button(ann, 'Close').click();
  await expect(chat(ann)).not.toContainText('rude');
  await api(bob, `POST /api/tables/${id}/resign`);
  await link(ann, 'Replay and review').click();
  await expect(ann.getByRole('slider')).toBeVisible();
  await expect(chat(ann)).toContainText('she holds an ace');
  await expect(chat(ann)).not.toContainText('rude');

  await ann.goto('/account');
  await button(ann, 'Unblock').click();
  await expect(region(ann, 'Muted and blocked')).toContainText('nobody');
});

test('a correspondence turn comes to the inbox, and a device is set up for pushes @browser', async ({
  visitor,
  site,
}) => {
  const [ann, bob] = [
    await visitor('Ann'),
    await visitor('Bob', { ...onPhone, permissions: ['notifications'] }),
  ];
  // No push service can be reached from a test, so the browser's answer is made up. Nothing is sent
  // to it either: Bob has read his inbox. The server's tests send real pushes to a receiver.
  const subscription = { endpoint: 'https://outlet.invalid/device', keys: pushReader().keys };
  await bob.addInitScript(
    (json) => (PushManager.prototype.subscribe = async () => ({ toJSON: () => json })),
    subscription,
  );
  await bob.goto('/');
  const id = await seat([ann, bob], 'up-and-down', { clock: { kind: 'correspondence', days: 3 } });
  while ((await truth(ann, id)).decision)
    await playElsewhere([ann, bob], id, (await truth(ann, id)).seq + 1);

  await button(bob, 'Inbox, 1 turn to play, 1 new').click();
  await expect(link(bob.getByRole('dialog'), 'Up and Down Your turn')).toHaveAttribute(
    'href',
    `/t/${id}`,
  );
  await inspect(bob, 'the inbox');
  await link(bob, 'Tell me when I am away').click();
  await expect(button(bob, 'Inbox, 1 turn to play')).toBeVisible();

  await bob.getByLabel('Webhook address').fill('https://example.test/hook');
  await button(bob, 'Save the webhook').click();
  await expect(banner(bob, 'does not send to that address')).toBeVisible();
  await bob.getByLabel('Webhook address').fill(' https://outlet.invalid/hook ');
  await button(bob, 'Save the webhook').click();
  await button(bob, 'Remove the webhook').click();

  const devtools = await bob.context().newCDPSession(bob);
  const registered = new Promise((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  await button(bob, 'Notify me on this device').click();
  await expect(button(bob, 'Stop notifying this device')).toBeVisible();
  const data = JSON.stringify({ text: 'It’s your turn · <b>Ann</b>', url: `${site.url}/t/${id}` });
  const push = { origin: site.url, registrationId: (await registered).registrationId, data };
  const shown = () =>
    bob.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body),
    );
  // Asking at the very moment when a notification is being shown can lose it. A repeat replaces it.
  await expect(async () => {
    await devtools.send('ServiceWorker.deliverPushMessage', push);
    await expect.poll(shown, { timeout: 2000 }).toEqual(['It’s your turn · <b>Ann</b>']);
  }).toPass();
  await button(bob, 'Stop notifying this device').click();
  await expect(button(bob, 'Notify me on this device')).toBeVisible();
});

test('a webhook is tested in the page’s language, and its owner hears when it is refused', async ({
  visitor,
}) => {
  const receiver = await new Receiver().start();
  const site = await new Site({ NOTIFY_HOSTS: receiver.origin }).start();
  try {
    const page = await visitor('Bob', { ...onPhone, baseURL: site.url });
    const webhook = { service: 'slack', url: receiver.origin, language: 'de' };
    await api(page, 'PUT /api/me/webhook', webhook);
    await Promise.all([page.waitForResponse('**/api/me/language*'), page.goto('/account')]);

    await button(page, 'Post a test').dblclick();
    await expect(page.getByText('The test was sent.')).toBeVisible();
    expect(JSON.parse(receiver.requests[0].body).text).toMatch(/^Bob, this is a test/);
    await inspect(page, 'a tested webhook');

    receiver.answer = (response) => response.writeHead(404);
    await button(page, 'Post a test').click();
    await expect(banner(page, 'Slack refused your webhook (status 404)')).toBeVisible();
    await button(page, 'Inbox, 1 new').click();
    await expect(page.getByRole('dialog')).toContainText('Slack refused your webhook');
    await inspect(page, 'a lost webhook');
  } finally {
    receiver.close();
    await site.dispose();
  }
});

test('an account is renamed, recovered with a code, downloaded and deleted', async ({
  visitor,
}) => {
  const [laptop, phone, bob] = [
    await visitor(),
    await visitor(undefined, onPhone),
    await visitor('Bob'),
  ];
  await register(laptop, 'Tess');
  const id = await seat([laptop, bob], 'up-and-down');
  await laptop.goto('/account');
  await region(laptop, 'Your name').getByLabel('Name').fill('Tessa');
  await button(laptop, 'Change name').click();
  await expect(button(laptop, 'Tessa')).toBeVisible();
  await region(laptop, 'Recovery codes').getByLabel('Current password').fill(PASSWORD);
  await button(laptop, 'Make new codes').click();
  const [code] = (await laptop.locator('code').textContent()).split('\n');

  await phone.goto('/');
  await button(phone, 'Sign in').click();
  await button(phone, 'I forgot my password').click();
  await phone.getByLabel('Name').fill('tessa');
  await phone.getByLabel('Recovery code').fill(code.toUpperCase());
  await phone.getByLabel('New password').fill('battery staple');
  await inspect(phone, 'recovering');
  await button(phone, 'Set the password and sign in').click();
  await button(phone, 'Tessa').click();
  await link(phone, 'Account settings').click();
  expect((await api(laptop, 'GET /api/me')).user).toBeNull();

  const password = region(phone, 'Password');
  await password.getByLabel('Current password').fill('battery staple');
  await password.getByLabel('New password').fill('a third horse');
  await button(phone, 'Change password').click();
  await button(phone, 'I have saved them').click();
  await expect(password).toContainText('Your password and recovery codes are changed');
  await api(laptop, 'POST /api/sessions', { name: 'Tessa', password: 'a third horse' });
  await button(phone, 'Sign out other devices').click();
  await expect.poll(async () => (await api(laptop, 'GET /api/me')).user).toBeNull();
  const [download] = await Promise.all([
    phone.waitForEvent('download'),
    link(phone, 'Download my data').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    player: { name: 'Tessa' },
    games: [{ table: { id } }],
  });

  await button(phone, 'Delete my account').click();
  await phone.getByRole('dialog').getByLabel('Current password').fill('a third horse');
  await button(phone, 'Delete for good').click();
  await expect(button(phone, 'Play as a guest')).toBeVisible();
  await bob.goto(`/t/${id}/replay?step=2`);
  await expect(prompt(bob)).toHaveText('Bob wins by resignation');
  await expect(bob.getByRole('radio', { name: 'Former player' })).toBeVisible();
});

test('a club by invitation: its admin lets someone in, hears a report, and bans', async ({
  visitor,
}) => {
  const club = await new Site({ INVITE_ONLY: 'true' }).start();
  try {
    const [ada, troll] = [
      await visitor(undefined, { ...onPhone, baseURL: club.url }),
      await visitor(undefined, { baseURL: club.url }),
    ];
    const comeIn = async (page, address, name) => {
      await page.goto(address);
      await page.getByLabel('Name').fill(name);
      await page.getByLabel('Password').fill(PASSWORD);
      await button(page, 'Register').click();
      // As when they go to save the codes in another app.
      await expect(button(page, 'I have saved them')).toBeVisible();
      await Promise.all([
        page.waitForResponse(/api\/me\?/),
        page.evaluate(() => dispatchEvent(new Event('focus'))),
      ]);
      await button(page, 'I have saved them').click();
    };
    await ada.goto('/leaderboards');
    await expect(ada.getByRole('heading', { name: 'This site is by invitation' })).toBeVisible();
    await inspect(ada, 'the gate');
    await comeIn(ada, `/admin?invite=${/code: (\S+)/.exec(await club.admin('invite'))[1]}`, 'Ada');
    await expect(ada.getByText('This is for the site’s admins.')).toBeVisible();
    await club.admin('grant', 'Ada');
    await ada.reload();
    await button(ada, 'Create an invite').click();
    await comeIn(troll, await ada.locator('code').textContent(), 'Troll');
    await say(troll, 'buy my things');

    await ada.goto('/');
    await button(ada, 'Mute, block or report Troll').click();
    await ada.getByLabel('What should the admins know?').fill('Spam');
    await button(ada, 'Report').click();
    await expect(ada.getByText('Reported.')).toBeVisible();
    await ada.goto('/admin');
    await expect(region(ada, 'Reports')).toContainText('buy my things');
    await ada.getByLabel('Name of an account').fill('troll');
    await button(ada, 'Find').click();
    await expect(button(ada, 'Reset password')).toBeVisible();
    await inspect(ada, 'the admin page');
    await button(ada, 'Reset password').click();
    await expect(ada.getByRole('dialog')).toContainText(/\w{4}-\w{4}-\w{4}-\w{4}/);
    await button(ada, 'Close').click();
    await button(ada, 'Remove the message').click();
    await expect(chat(troll)).not.toContainText('buy');
    await region(ada, 'Reports').getByRole('button', { name: 'Ban' }).click();
    await button(ada.getByRole('dialog'), 'Ban').click();
    await expect(region(ada, 'Players')).toContainText('Banned');
    await button(ada, 'Close the report').click();
    await expect(region(ada, 'Reports')).toContainText('No open reports.');

    await troll.reload();
    await troll.getByLabel('My account').check();
    await troll.getByLabel('Name').fill('Troll');
    await troll.getByLabel('Password').fill(PASSWORD);
    await troll.getByLabel('Password').press('Enter');
    await expect(banner(troll, 'An admin has banned this account.')).toBeVisible();
  } finally {
    await club.dispose();
  }
});

for (const [locale, name, words] of [
  ['fr', 'Camille', /classement/i],
  ['de', 'Jonas', /liste/i],
]) {
  test(`the club’s pages fit a phone in ${locale}`, async ({ visitor, site }) => {
    const [page, rival] = [await visitor(undefined, { ...onPhone, locale }), await visitor('Bob')];
    const user = await register(page, name);
    await site.admin('grant', name);
    const id = await seat([page, rival], 'underlings');
    await api(rival, `POST /api/tables/${id}/resign`);

    for (const path of [
      '/',
      '/account',
      '/admin',
      '/import',
      `/players/${user.id}`,
      `/t/${id}/replay`,
      '/leaderboards',
    ]) {
      await page.goto(path);
      await expect(page.locator('main section').first()).toBeVisible();
      expect([path, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
        path,
        onPhone.viewport.width,
      ]);
    }
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(words);
  });
}
