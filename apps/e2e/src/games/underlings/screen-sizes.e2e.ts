import { playAgainstBots } from '../../support/against-bots';
import { expect, test } from '../../support/fixtures';
import { clock, expectInSight, inGerman, sideways, STATUS, upright } from '../../support/screens';
import { board, playSteps, prompt, seat } from '../../support/table';

for (const players of [2, 6]) {
  test(`a turn of Underlings for ${players} fits a phone on its side`, async ({ visitor }) => {
    const page = await visitor('Ann', inGerman);
    const seats = ['me', ...Array(players - 1).fill('bot:easy')];
    const id = await seat([page], 'underlings', { seats, clock });
    await playAgainstBots(page, id, 25 * players);
    await page.goto(`/t/${id}`);
    await expect(page.locator('[data-legal]').first()).toBeVisible();
    await expectInSight(page, `Underlings for ${players}`, sideways, [
      STATUS,
      'button[data-spot^=slot]',
      'button[data-spot^=ring]',
      'button[data-spot=bag]',
      '[data-dock] button',
    ]);
    await expectInSight(page, `Underlings for ${players}`, upright, [STATUS, '[data-dock] button']);
  });
}

test('six players’ table fits a desktop without scrolling', async ({ visitor }) => {
  const ann = await visitor('Ann');
  const id = await seat([ann], 'underlings', { seats: ['me', ...Array(5).fill('bot:easy')] });
  await playAgainstBots(ann, id, 230);
  await ann.goto(`/t/${id}`);
  await expect(prompt(ann)).toBeVisible();
  await playSteps([ann], 20);

  await expect(prompt(ann)).toBeInViewport();
  await expect(board(ann)).toBeInViewport({ ratio: 1 });
  const overflow = (element) => [
    element.scrollWidth - element.clientWidth,
    element.scrollHeight - element.clientHeight,
  ];
  expect(await ann.locator('html').evaluate(overflow)).toEqual([0, 0]);
  expect(await board(ann).evaluate(overflow)).toEqual([0, 0]);
});
