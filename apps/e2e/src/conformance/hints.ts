import { expect, onPhone, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { banner, button, CHOICES, inTurnOrder, log, sitDown, suggested } from '../support/table';

export function testHints({ game }) {
  test(`a hint in ${game} is marked on the asker’s board alone`, async ({ visitor }) => {
    const players = [await visitor('Ann', onPhone), await visitor('Bob', onPhone)];
    await sitDown(players, game);
    const [asker, rival] = await inTurnOrder(players);

    await button(asker, 'Hint').click();

    await expect(banner(asker, 'Hint: ')).toBeVisible();
    await expect(suggested(asker).first()).toBeInViewport();
    await expect(log(rival)).toContainText('takes a hint.');
    await expect(suggested(rival)).toHaveCount(0);
    await inspect(asker, `a hint in ${game}`);
    const next = asker.locator(`${CHOICES}[data-suggested]:not([aria-pressed=true])`).first();
    await expect(async () => {
      // The move may already be on its way, with nothing left to click.
      if (await next.isVisible()) await next.click({ timeout: 5000 });
      await expect(asker.locator('[data-seq]')).toHaveAttribute('data-seq', '3', { timeout: 1000 });
    }).toPass();
    await expect(suggested(asker)).toHaveCount(0);
  });
}
