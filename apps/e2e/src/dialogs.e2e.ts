import { expect, test } from './support/fixtures';
import { button } from './support/table';

async function withDialog(visitor) {
  const page = await visitor('Ann');
  await page.goto('/');
  const opener = button(page, 'New table').first();
  await opener.click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('radio').first()).toBeVisible();
  return { page, opener, dialog };
}

test('the page behind a dialog is out of reach until it closes', async ({ visitor }) => {
  const { page, opener, dialog } = await withDialog(visitor);
  const behind = page.locator('body > :not(dialog)');
  const focusedBehind = behind.locator(':focus');
  await expect(page.getByRole('main')).toHaveCount(0);

  await behind.locator('a').first().focus();
  await expect(focusedBehind).toHaveCount(0);

  const stops = await dialog.locator('button, input, select, a, summary').count();
  for (const key of ['Shift+Tab', 'Tab']) {
    const visited = new Set();
    for (let press = 0; press < stops + 2; press++) {
      await page.keyboard.press(key);
      expect(await focusedBehind.count()).toBe(0);
      visited.add(
        await page.evaluate(() => document.activeElement.closest('label, button')?.textContent),
      );
    }
    expect(visited.size).toBeGreaterThan(3);
  }

  await button(dialog, 'Close').press('Escape');
  await expect(opener).toBeFocused();
  await opener.click();
  await expect(dialog).toBeVisible();
});

test('Escape closes a dialog that has lost the focus, and gives it back', async ({ visitor }) => {
  const { page, opener, dialog } = await withDialog(visitor);
  await page.evaluate(() => document.activeElement.blur());

  await page.keyboard.press('Escape');

  await expect(dialog).toHaveCount(0);
  await expect(opener).toBeFocused();
});
