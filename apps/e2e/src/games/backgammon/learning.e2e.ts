import { expect, test } from '../../support/fixtures';
import { followLesson } from '../../support/lesson';
import { button } from '../../support/table';

test('a newcomer learns backgammon, and is put right after another play', async ({ visitor }) => {
  const page = await visitor(undefined, { viewport: { width: 360, height: 640 } });
  await page.goto('/games/backgammon/tutorial');
  await button(page, 'Next').click();
  await expect(page.locator('[data-spot="8"]')).toBeFocused();
  for (const point of [13, 24]) await page.locator(`[data-spot="${point}"]`).click();
  await button(page, 'Confirm').click();
  await expect(page.getByRole('heading', { name: 'Try the marked move' })).toBeVisible();
  await expect(button(page, 'Take back')).toHaveAttribute('data-suggested');

  expect(await followLesson(page, 'backgammon')).toHaveLength(12);
});
