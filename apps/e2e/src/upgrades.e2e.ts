import { expect, onPhone, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { banner, button, prompt, sitDown } from './support/table';

const message = (page) => page.getByLabel('Message', { exact: true });
const isOld = (page) => page.evaluate(() => window.isOld);

test('a page of an older build reloads once no dialog is open, and keeps what was typed', async ({
  site,
  visitor,
}) => {
  const [ann, bob] = [await visitor('Ann'), await visitor('Bob')];
  await ann.clock.install();
  await sitDown([ann, bob], 'up-and-down');
  for (const page of [ann, bob]) await page.evaluate(() => (window.isOld = true));
  await message(ann).fill('half a thou');
  await button(ann, 'More').click();

  // To Bob it is the same build after the restart.
  await ann.route('**/build', (route) => route.fulfill({ json: { build: 'newer' } }));
  const asked = [ann, bob].map((page) => page.waitForResponse('**/build', { timeout: 90_000 }));
  await site.kill();
  await site.start();
  await Promise.all(asked);
  await ann.clock.runFor(10_000);
  expect(await isOld(ann)).toBe(true);
  await Promise.all([ann.waitForEvent('load'), button(ann, 'Close').click()]);

  await expect(prompt(ann)).toBeVisible();
  await expect(message(ann)).toHaveValue('half a thou');
  await expect(banner(bob, 'Connection lost')).toHaveCount(0);
  expect([await isOld(ann), await isOld(bob)]).toEqual([undefined, true]);
});

test('a dialog whose script is gone says so, and offers to reload', async ({ visitor }) => {
  const page = await visitor('Ann', onPhone);
  await sitDown([page], 'up-and-down', { seats: ['me', 'bot:easy'] });
  await message(page).fill('still here');
  await page.route('**/_next/static/**', (route) => route.fulfill({ status: 404 }));

  await page.getByRole('banner').getByRole('button').last().click();

  const dialog = page.getByRole('dialog', { name: 'This could not be loaded' });
  await expect(dialog).toBeVisible();
  await inspect(page, 'a dialog that could not be loaded');
  await page.unrouteAll();
  await Promise.all([
    page.waitForEvent('load'),
    dialog.getByRole('button', { name: 'Reload' }).click(),
  ]);
  await expect(message(page)).toHaveValue('still here');
  await page.getByRole('banner').getByRole('button').last().click();
  await expect(button(page, 'Sign out')).toBeVisible();
});
