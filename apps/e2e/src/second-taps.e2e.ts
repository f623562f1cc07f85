import { api, expect, onPhone, PASSWORD, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { button, prompt, region, seat, truth } from './support/table';
import { phoneOf, tapTwice } from './support/taps';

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
