import { api, expect, PASSWORD, register, test } from './support/fixtures';
import { button, region } from './support/table';

const leaveUnanswered = (page, url) => page.route(url, () => undefined);

test('the next user of a page sees nothing of the last one’s inbox', async ({ visitor }) => {
  const [page, other] = [await visitor(), await visitor()];
  await register(page, 'Earlier');
  await register(other, 'Later');
  const seats = ['me', { invite: 'Earlier' }];
  await api(other, 'POST /api/tables', { game: 'up-and-down', seats });
  await page.goto('/leaderboards');
  await expect(button(page, 'Inbox, 1 new')).toBeVisible();
  await leaveUnanswered(page, '**/api/me/inbox?*');

  await api(page, 'POST /api/sessions', { name: 'Later', password: PASSWORD });
  await page.evaluate(() => dispatchEvent(new Event('focus')));

  await expect(button(page, 'Later')).toBeVisible();
  await expect(button(page, 'Inbox, 1 new')).toHaveCount(0);
});

test('a form that is opened again shows no stale values while it loads', async ({ visitor }) => {
  const page = await visitor('Ann');
  await page.goto('/account');
  await expect(page.getByLabel('Webhook address')).toBeVisible();
  await page.getByRole('banner').getByRole('link').first().click();
  await expect(page.getByText('Playing as Ann')).toBeVisible();
  await leaveUnanswered(page, '**/api/me/outlets?*');

  await page.goBack();

  await expect(page.getByRole('heading', { level: 1, name: /account/i })).toBeVisible();
  await expect(page.getByLabel('Webhook address')).toHaveCount(0);
});

test('a list retries after an outage, and fetches each of its pages once', async ({ visitor }) => {
  const page = await visitor('Ann');
  const cursors = [];
  await page.route('**/api/leaderboards/up-and-down?*', (route) => {
    const after = new URL(route.request().url()).searchParams.get('after');
    if (cursors.push(after) === 1) return route.abort();
    const name = after ? 'Second' : 'First';
    const leaders = [{ player: { id: name, name }, rating: { points: 1500, games: 20 } }];
    return route.fulfill({ json: { leaders, provisional: [], next: after ? null : '1.First' } });
  });
  await page.goto('/leaderboards');
  const list = region(page, 'Up and Down');
  await expect(list.getByRole('alert')).toBeVisible();

  await button(list, 'Show more').click();

  await expect(list.getByRole('listitem')).toContainText(['First', 'Second']);
  await expect(button(list, 'Show more')).toHaveCount(0);
  expect(cursors).toEqual([null, null, '1.First']);
});
