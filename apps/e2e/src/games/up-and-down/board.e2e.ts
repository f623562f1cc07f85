import { upAndDown } from '@turnstone/up-and-down';
import { expect, test } from '../../support/fixtures';
import { stage } from '../../support/staging';
import { atStep, banner, inTurnOrder, sitDown, truth } from '../../support/table';

test('an illegal card is refused with its reason, and stays in the hand', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  await sitDown(players, 'up-and-down');
  const [first] = await inTurnOrder(players);
  const { view, decision } = await truth(first);
  const misfit = view.hand.find((card) => !decision.actions.some((action) => action.card === card));

  await first.locator(`[data-card="${misfit}"]`).press('Enter');
  await expect(banner(first, /^You cannot play the \w+ of \w+ on the/)).toBeVisible();
  await atStep(first, 1);
  await expect(first.locator(`[data-card="${misfit}"]`)).toBeVisible();
});

test('a drawn game of Up and Down says so', async ({ site, visitor }) => {
  const page = await visitor('Ann');
  const wanted = (state) => upAndDown.outcome(state)?.standings.every(({ rank }) => rank === 1);
  await stage(site, page, { game: upAndDown, wanted });

  await expect(page.getByRole('dialog', { name: 'It’s a draw' })).toBeVisible();
});
