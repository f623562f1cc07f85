import { expect, sizes, test } from '../support/fixtures';
import { inspect } from '../support/inspect';

export function testGuides({ game, guides }) {
  test(`the rules of ${game} have pictures and our rulings`, async ({ visitor }) => {
    const page = await visitor();
    await page.goto(`/games/${game}/rules`);
    await expect(page.getByRole('heading', { name: /rulings/i })).toBeVisible();
    expect(await page.locator('article svg').count()).toBeGreaterThan(10);
  });

  for (const size of ['desktop', 'phone']) {
    test(`the guides of ${game} are accessible on a ${size}`, async ({ visitor }) => {
      const page = await visitor(undefined, { viewport: sizes[size] });
      for (const guide of guides) {
        await page.goto(`/games/${game}/${guide}`);
        await expect(page.getByRole('heading', { level: 2 }).first()).toBeAttached();
        await inspect(page, `${game}/${guide}`);
      }
    });
  }
}
