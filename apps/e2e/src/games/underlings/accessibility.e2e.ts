import { playAgainstBots } from '../../support/against-bots';
import { expect, sizes, test } from '../../support/fixtures';
import { inspect, inspectDialog } from '../../support/inspect';
import { board, button, play, playSteps, prompt, sitDown } from '../../support/table';

for (const size of ['desktop', 'phone']) {
  test(`Underlings’ table is accessible on a ${size}`, async ({ visitor }) => {
    const page = await visitor('Ann', { viewport: sizes[size] });
    const id = await sitDown([page], 'underlings', { seats: ['me', 'bot:easy', 'bot:easy'] });
    await playSteps([page], 25);
    await inspect(page, 'the table');

    // With the table out of sight, no time goes into drawing each step.
    await page.goto('/missing');
    await playAgainstBots(page, id);
    await page.goto(`/t/${id}`);
    await expect(page.getByRole('dialog').getByRole('table')).toBeVisible();
    await inspect(page, 'the scores');
    await button(page, 'Close').click();
    for (const spot of ['slot:0', 'player:1', 'deck']) {
      await inspectDialog(page, board(page).locator(`button[data-spot="${spot}"]`), spot);
    }
  });
}

test('with no colour at all, the elements and the players still differ', async ({ visitor }) => {
  const ann = await visitor('Ann');
  await sitDown([ann], 'underlings', { seats: ['me', ...Array(5).fill('bot:easy')] });
  await play([ann], { done: ({ counts }) => counts[0] > 0 });
  const outlines = (pictures) =>
    pictures.evaluateAll((all) =>
      all.map((picture) =>
        [...picture.querySelectorAll('path')].map((path) => path.getAttribute('d')).join(),
      ),
    );

  const emblems = await outlines(ann.getByRole('region', { name: 'Players' }).locator('li > svg'));
  expect(new Set(emblems).size).toBe(6);
  // Whose turn it is: in words, and by their emblem beside them.
  await expect(prompt(ann)).toContainText('Your turn');
  expect(await outlines(prompt(ann).locator('..').locator('svg').first())).toEqual([emblems[0]]);
  const gems = await outlines(board(ann).locator('[data-spot^=ring] svg:first-of-type'));
  expect(new Set(gems).size).toBeGreaterThanOrEqual(7);
});
