import { api, expect, onPhone, PASSWORD, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { banner, button, inTurnOrder, log, region, sitDown } from './support/table';

const signedOut = (page) => page.getByRole('dialog', { name: 'You are signed out' });

test('a player who is banned at a table is told at once, and why', async ({ visitor, site }) => {
  const [admin, ann, bob] = [
    await visitor(),
    await visitor(undefined, onPhone),
    await visitor('Bob'),
  ];
  await register(admin, 'Warden');
  await site.admin('grant', 'Warden');
  const { id } = await register(ann, 'Rowdy');
  await sitDown([ann, bob], 'up-and-down');

  await api(admin, `PUT /api/admin/players/${id}/ban`);

  await expect(signedOut(ann)).toContainText('An admin has banned this account.');
  await inspect(ann, 'a session that has ended');
  await button(ann, 'Close').click();
  await expect(button(ann, 'Sign in')).toBeVisible();
});

test('a page says when a recovery code was used elsewhere', async ({ visitor }) => {
  const [laptop, phone] = [await visitor(), await visitor()];
  await register(laptop, 'Forgetful');
  const { codes } = await api(laptop, 'POST /api/me/recovery-codes', { password: PASSWORD });
  await sitDown([laptop], 'up-and-down', { seats: ['me', 'bot:easy'] });
  await laptop.getByRole('banner').getByRole('link').first().click();
  await expect(laptop.getByText('Playing as Forgetful')).toBeVisible();

  const recovery = { name: 'Forgetful', code: codes[0], password: 'battery staple' };
  await api(phone, 'POST /api/recoveries', recovery);

  await expect(signedOut(laptop)).toContainText('A recovery code was used on another device');
  await expect(laptop.getByText('Playing as')).toHaveCount(0);
});

test('signing out at a table leaves nothing private for a screen reader', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  await sitDown(players, 'up-and-down');
  const [page] = await inTurnOrder(players);
  await page.getByRole('button', { name: /^Draw from your stack/ }).click();
  const [card] = /\w+ of (spades|hearts|clubs|diamonds)(?=\W*$)/.exec(
    await log(page).getByRole('listitem').filter({ hasText: 'draws' }).innerText(),
  );
  await expect(page.locator('[aria-live]').filter({ hasText: card })).toHaveCount(1);

  await page.getByRole('banner').getByRole('button').last().click();
  await button(page, 'Sign out').click();

  await expect(button(page, 'Sign in')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(card);
  await expect(signedOut(page)).toHaveCount(0);
});

test('a new password whose codes could not be made says so, and tries again', async ({
  visitor,
}) => {
  const page = await visitor(undefined, onPhone);
  await register(page, 'Unlucky');
  await api(page, 'POST /api/me/recovery-codes', { password: PASSWORD });
  await page.goto('/account');
  await page.route('**/api/me/recovery-codes*', (route) => route.abort(), { times: 1 });

  await region(page, 'Password').getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('battery staple');
  await button(page, 'Change password').click();

  await expect(
    banner(page, 'Your password is set, but you have no recovery codes yet'),
  ).toBeVisible();
  await expect(page.getByText('8 unused')).toHaveCount(0);
  await inspect(page, 'codes that could not be made');
  await button(page, 'Try again').click();
  await button(page, 'I have saved them').click();
  await expect(page.getByText('8 unused')).toBeVisible();
});

test('a deleted account leaves a profile and a chat that are open', async ({ visitor }) => {
  const [leaver, lobby, profile] = [await visitor(), await visitor('Bob'), await visitor()];
  const { id } = await register(leaver, 'Leaver');
  await Promise.all([lobby.goto('/'), profile.goto(`/players/${id}`)]);
  await api(leaver, 'POST /api/chat', { text: 'So long' });
  await expect(
    region(lobby, 'Chat').getByRole('paragraph').filter({ hasText: 'So long' }),
  ).toHaveText(/^\d+:\d\d\s[AP]M Leaver/);
  await expect(profile.getByRole('heading', { name: 'Leaver' })).toBeVisible();

  await api(leaver, 'DELETE /api/me', { password: PASSWORD });

  for (const page of [lobby, profile])
    await expect(page.locator('body')).not.toContainText('Leaver');
});
