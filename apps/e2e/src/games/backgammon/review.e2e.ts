import { api, expect, sizes, test } from '../../support/fixtures';
import { inspect } from '../../support/inspect';
import { openReviewOf } from '../../support/reviews';
import { atStep, button, prompt, region, seat, suggested, truth } from '../../support/table';

/** Always the last play on the list, which moves the foremost checkers and soon leaves blots. */
async function playBadly(players, id, steps) {
  for (let step = 0; step < steps; step++) {
    const player = players[(await truth(players[0], id)).toAct[0]];
    const { id: decisionId, actions } = (await truth(player, id)).decision;
    const action = actions.findLast(({ type }) => type === 'play') ?? actions[0];
    await api(player, `POST /api/tables/${id}/moves`, {
      commandId: decisionId,
      decisionId,
      action,
    });
  }
}

test('a review puts skill beside luck, and draws the better play', async ({ visitor }) => {
  const [ann, bob] = [await visitor('Ann'), await visitor('Bob')];
  const id = await seat([ann, bob], 'backgammon');
  await playBadly([ann, bob], id, 30);
  await api(bob, `POST /api/tables/${id}/resign`);
  const { cards, mistakes, analysis } = await openReviewOf(ann, id);
  const review = region(ann, 'Review');

  await expect(review).toContainText(/Luck was with|The dice treated both sides/);
  await expect(review.getByRole('row', { name: /Ann/ })).toContainText(
    String(Math.trunc(analysis.players[0].errorRate + 0.05)),
  );
  await expect(cards.first()).toContainText(/(Blunder|Mistake): lost \d\.\d{3} in equity/);
  await expect(cards).toHaveCount(Math.min(6, mistakes.length));

  await button(cards.first(), 'Show the better move').click();
  await atStep(ann, mistakes[0].seq);
  await expect(prompt(ann)).toContainText(/Better: .*\d+\/\d+/);
  await expect(suggested(ann).first()).toBeAttached();
  await expect(review).toContainText(/Next, (Ann|Bob): .* in equity/);
  await ann.setViewportSize(sizes.phone);
  await inspect(ann, 'a review of backgammon');
});
