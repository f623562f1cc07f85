import { expect } from './fixtures';
import { picture } from './screens';

/** Plays a game's tutorial by its marks, and gives the titles of the lessons that it met. */
export async function followLesson(page, game) {
  await page.clock.install();
  await page.goto(`/games/${game}/tutorial`);
  const coach = page.locator('section:has(> [aria-atomic] h2)');
  const next = page.locator('[data-next], [data-suggested][data-legal], [data-finished]').first();
  const titles = new Set();
  await expect(next).toBeVisible();
  for (;;) {
    // The others move by timers, each of which is set once the move before it is drawn.
    await expect(async () => {
      await page.clock.fastForward(1500);
      expect(await next.count()).toBe(1);
    }).toPass({ intervals: [0] });

    const title = await coach.getByRole('heading').textContent();
    titles.add(title);
    await picture(page, `${game} lesson ${page.viewportSize().width} ${titles.size}`);
    const overflow = await coach.evaluate((box) => box.scrollHeight - box.clientHeight);
    expect.soft(overflow, title).toBe(0);
    await expect.soft(next, title).toBeInViewport();
    if (await page.locator('[data-finished]').isVisible()) return [...titles];
    await next.press('Enter');
  }
}
