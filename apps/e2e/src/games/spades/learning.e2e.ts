import { followLesson } from '../../support/lesson';
import { expect, test } from '../../support/fixtures';

test('a newcomer learns Spades, and is put right after another bid', async ({ visitor }) => {
  const page = await visitor();
  await page.goto('/games/spades/tutorial');
  // The button is on the page before its script is.
  await expect(async () => {
    const next = page.getByRole('button', { name: 'Next' });
    if (await next.isVisible()) await next.dblclick();
    expect(await page.getByText(/^[12] of 10$/).count()).toBe(1);
  }).toPass();
  await page.getByRole('button', { name: '9 tricks' }).click();
  await page.getByRole('button', { name: 'Bid 9' }).click();
  await expect(page.getByRole('heading', { name: 'Try the marked one' })).toBeVisible();

  const titles = await followLesson(page, 'spades');

  expect(titles).toHaveLength(11);
  await expect(page.getByRole('row', { name: /North/ }).first()).toContainText('72');
});
