import { setTimeout } from 'node:timers/promises';
import { api, expect, onPhone, PASSWORD, pauseTime, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { atStep, button, play, prompt, region, seat, seqOf, sitDown, truth } from './support/table';

/** Taps a control, and after `between` the same spot, as a finger does that does not look. */
async function tapTwice(page, control, between) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  await pauseTime(page);
  await page.touchscreen.tap(...spot);
  await between();
  const hits = await page.evaluateHandle(() => {
    const hits = [];
    document.addEventListener('click', ({ target }) => hits.push(target.textContent));
    return hits;
  });

  await page.touchscreen.tap(...spot);

  expect(await hits.jsonValue()).toEqual([]);
  await page.clock.resume();
}

async function phoneOf(visitor, name) {
  const page = await visitor(name, onPhone);
  await page.clock.install();
  return page;
}

const shared = { seats: [{ local: 'Ann' }, { local: 'Bob' }] };

test('a second tap on a card does not show the next player’s hand', async ({ visitor }) => {
  const page = await phoneOf(visitor, 'Ann');
  await sitDown([page], 'up-and-down', shared);
  const [ready, card] = [page.locator('[data-ready]'), page.locator('[data-legal]').first()];
  await ready.click();

  await tapTwice(page, card, async () => {
    await atStep(page, 2);
    // For the browser too, which then counts it as a tap of its own.
    await Promise.all([page.clock.runFor(780), setTimeout(780)]);
    await expect(ready).toBeVisible();
  });

  await ready.click();
  await expect(card).toBeVisible();
});

test('a second tap on an egg spends nothing, and Back closes its sheet', async ({ visitor }) => {
  const page = await phoneOf(visitor, 'Ann');
  await sitDown([page], 'underlings', shared);
  const egg = page.locator('[data-legal=open]').first();
  await play([page], { done: () => egg.isVisible() });
  const [seq, address] = [await seqOf(page), page.url()];
  const sheet = page.getByRole('dialog');

  await tapTwice(page, egg, () => expect(sheet).toBeVisible());

  await expect(sheet).toBeVisible();
  await page.goBack();
  await expect(sheet).toHaveCount(0);
  expect([page.url(), (await truth(page)).seq]).toEqual([address, seq]);
});

test('a second tap on “Remove” adds no bot, and closing the table asks first', async ({
  visitor,
}) => {
  const [ann, bob] = [await phoneOf(visitor, 'Ann'), await visitor('Bob', onPhone)];
  const seats = ['me', 'open', 'open'];
  const { id } = await api(ann, 'POST /api/tables', { game: 'underlings', seats });
  await api(bob, `POST /api/tables/${id}/join`);
  await Promise.all([ann.goto(`/t/${id}`), bob.goto('/')]);

  await tapTwice(ann, button(ann, 'Remove'), () => expect(button(ann, 'Add a bot')).toHaveCount(2));

  await expect(bob.getByText('Ann removed you from the table')).toBeVisible();
  await inspect(bob, 'news of a removal');
  await api(bob, `POST /api/tables/${id}/join`);
  await expect(button(ann, 'Remove')).toHaveCount(1);
  await button(ann, 'Close table').click();
  await expect(ann.getByRole('dialog')).toContainText('Bob will lose their seat');
  await inspect(ann, 'closing a table');
  await button(ann, 'Cancel').click();
  expect((await truth(ann)).seats.map(({ kind }) => kind)).toEqual(['player', 'player', 'open']);
});

test('an admin’s second taps neither ban nor close another report', async ({ visitor, site }) => {
  const [admin, troll] = [await phoneOf(visitor), await visitor('Trudy')];
  await register(admin, 'Adele');
  await site.admin('grant', 'Adele');
  const tableId = await seat([admin, troll], 'up-and-down');
  for (const text of ['first insult', 'second insult']) {
    await api(troll, 'POST /api/chat', { tableId, text });
    const [{ id, author }] = (await api(admin, `GET /api/chat?tableId=${tableId}`)).messages.filter(
      (message) => message.text === text,
    );
    await api(admin, 'POST /api/reports', { playerId: author.id, messageId: id, text: 'Rude' });
  }
  await admin.goto('/admin');
  const [remove, close] = [button(admin, 'Remove the message'), button(admin, 'Close the report')];

  await tapTwice(admin, remove.first(), () => expect(remove).toHaveCount(1));
  await tapTwice(admin, close.first(), () => expect(close).toHaveCount(1));

  await region(admin, 'Reports').getByRole('button', { name: 'Ban' }).click();
  await expect(admin.getByRole('dialog', { name: 'Ban Trudy?' })).toContainText(
    'signed out at once',
  );
  expect((await api(admin, 'GET /api/admin/reports')).reports).toHaveLength(1);
  expect((await api(troll, 'GET /api/me')).user).not.toBeNull();
});

test('recovery codes outlast a stray click, Escape and Back', async ({ visitor }) => {
  const page = await visitor();
  await page.goto('/');
  await button(page, 'Sign in').click();
  await page.getByLabel('New account').check();
  await page.getByLabel('Name').fill('Coda');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Register').click();
  const codes = await page.getByRole('dialog').locator('code').textContent();

  await page.mouse.click(5, 5);
  await page.keyboard.press('Escape');
  await page.goBack();

  await expect(page.getByRole('dialog').locator('code')).toHaveText(codes);
  await button(page, 'I have saved them').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('deleting a bot that is playing says what becomes of its game', async ({ visitor, site }) => {
  const [page, rival] = [await visitor(), await visitor('Bob')];
  await register(page, 'Maker');
  const bot = await api(page, 'POST /api/me/bots', { name: 'Maker’s bot' });
  const { token } = await api(page, `POST /api/me/bots/${bot.id}/tokens`);
  await page.goto('/account');
  await expect(button(page, 'Delete the bot')).toBeVisible();
  const headers = { baseURL: site.url, extraHTTPHeaders: { authorization: `Bearer ${token}` } };
  await seat([await visitor(undefined, headers), rival], 'up-and-down');

  await button(page, 'Delete the bot').click();

  await expect(page.getByRole('dialog')).toContainText('It resigns the game that it is playing.');
});

test('Back leaves a table at once after a dialog was closed, and Forward returns', async ({
  visitor,
}) => {
  const page = await visitor('Ann');
  await page.goto('/');
  await button(region(page, 'Up and Down'), 'Play a bot').click();
  await button(page, 'More').click();
  await button(page, 'Close').click();

  await page.goBack();
  await expect(page).toHaveURL('/');
  await page.goForward();

  await expect(prompt(page)).toBeVisible();
});
