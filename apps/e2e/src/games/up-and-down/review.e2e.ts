import { blunder } from '../../support/blunder';
import { expect, test } from '../../support/fixtures';
import { inspect } from '../../support/inspect';
import { openReviewOf } from '../../support/reviews';
import { picture } from '../../support/screens';
import { atStep, board, button, prompt, suggested } from '../../support/table';

async function makeMove(page, seat, action) {
  const spot = (name) => board(page).locator(`[data-spot="${name}"]`);
  if (action.type !== 'play')
    return spot(action.type === 'draw' ? `stack-${seat}` : 'mix-or-pass').press('Enter');
  await spot(action.card).press('Enter');
  // A card that fits both piles waits for one to be picked.
  if (await board(page).locator('[aria-pressed=true]').count())
    await spot(`pile-${action.pile}`).press('Enter');
}

test('a finding of a review can be tried again as a puzzle', async ({ site, visitor }) => {
  const ann = await visitor('Ann');
  const { cards, mistakes } = await openReviewOf(ann, await blunder(site, ann));
  const { seq, seat, played, better } = mistakes[0];
  await expect(cards.first()).toContainText(/Cost .*card.*Played: /);
  await expect(cards.first()).not.toContainText('Better: ');

  const opener = button(cards.first(), 'Try it yourself');
  await opener.click();
  await atStep(ann, seq);
  await expect(prompt(ann)).toContainText('Find a better move. Your turn');
  await expect(suggested(ann)).toHaveCount(0);
  await inspect(ann, 'a puzzle in Up and Down');

  await board(ann).locator('button[data-card]:not([data-legal])').first().press('Enter');
  await expect(prompt(ann)).toContainText('You cannot play');

  await makeMove(ann, seat, played);
  await expect(prompt(ann)).toHaveText('That is what was played in the game.');
  await expect(board(ann).locator('[data-legal]')).toHaveCount(0);

  await ann.setViewportSize({ width: 360, height: 640 });
  await button(ann, 'Try again').click();
  await makeMove(ann, seat, better);
  await expect(prompt(ann)).toHaveText('Yes, that is the better move!');
  await picture(ann, 'a solved puzzle on a phone');

  await button(ann, 'Back to the replay').click();
  await expect(button(ann, 'Step forward')).toBeVisible();
  await expect(opener).toBeFocused();
  await atStep(ann, seq);
});
