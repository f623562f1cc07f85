import { expect, onPhone, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { banner, button, CHOICES, log, seqOf, sitDown, suggested, truth } from '../support/table';
import { firstToAct, tableFor } from './seating';

export function testHints({ game, ...subject }) {
  test(`a hint in ${game} is marked on the asker’s board alone`, async ({ visitor }) => {
    const players = [await visitor('Ann', onPhone), await visitor('Bob', onPhone)];
    await sitDown(players, game, tableFor(2, subject));
    const [asker, rival] = await firstToAct(players);
    const { seq } = await truth(asker);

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
      // The hint is a step, and the move is the next.
      await expect.poll(() => seqOf(asker), { timeout: 1000 }).toBeGreaterThanOrEqual(seq + 2);
    }).toPass();
    await expect(suggested(asker)).toHaveCount(0);
  });
}
