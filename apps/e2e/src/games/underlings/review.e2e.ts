import { expect, onPhone, test } from '../../support/fixtures';
import { inspect } from '../../support/inspect';
import { openReview } from '../../support/reviews';
import { picture } from '../../support/screens';
import { CHOICES, button, prompt, suggested } from '../../support/table';

test('a review gives its reasons in the game’s words, and a puzzle its answer', async ({
  visitor,
}) => {
  const [ann, bob] = [await visitor('Ann', onPhone), await visitor('Bob')];
  const { cards, chances, mistakes } = await openReview([ann, bob], 'underlings', 40);
  for (const { seq, seat, cost } of mistakes) {
    expect(cost).toBeLessThanOrEqual(chances.find((point) => point.seq === seq).bySeat[seat]);
  }
  const card = cards.nth(mistakes.findIndex(({ reason }) => reason));
  await expect(card).toContainText(/Cost [\d.]+ point/);
  await expect(card.getByRole('paragraph')).toHaveText([/^Played: /, /^[A-Z].+\.$/]);
  await inspect(ann, 'a review of Underlings');

  await ann.setViewportSize({ width: 360, height: 640 });
  await card.scrollIntoViewIfNeeded();
  await picture(ann, 'findings on a phone');
  await button(card, 'Try it yourself').click();
  await expect(prompt(ann)).toContainText('Find a better move.');
  await picture(ann, 'a puzzle on a phone');

  await expect(async () => {
    await ann
      .locator(`${CHOICES}:not([aria-pressed=true]):visible`)
      .last()
      .click({ timeout: 1000 });
    await expect(button(ann, 'Try again')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await picture(ann, 'a tried puzzle on a phone');

  await button(ann, 'Try again').click();
  await button(ann, 'See the answer').click();
  await expect(prompt(ann)).toContainText('Better: ');
  await expect(suggested(ann).first()).toBeVisible();
  await ann.setViewportSize({ width: 1366, height: 768 });
  await card.scrollIntoViewIfNeeded();
  await picture(ann, 'an answer on a desktop');
});
