import { expect, sizes, test } from '../../support/fixtures';
import { inspect } from '../../support/inspect';
import { board, button, truth } from '../../support/table';

for (const size of ['desktop', 'phone']) {
  test(`a newcomer finishes the tutorial on a ${size}, and goes on to a game`, async ({
    visitor,
  }) => {
    const page = await visitor(undefined, { viewport: sizes[size] });
    await page.goto('/');
    await page.getByRole('link', { name: 'Tutorial' }).click();

    const finished = page.locator('[data-finished]');
    const next = page
      .locator(':is([role=dialog], body:not(:has([role=dialog]))) [data-legal]:visible')
      .first();
    const previews = [];
    for (;;) {
      await expect(next.or(finished).first()).toBeVisible();
      if (await finished.isVisible()) break;
      if ((await next.getAttribute('data-legal')) === 'confirm') {
        previews.push(await page.getByRole('dialog').getByRole('listitem').allInnerTexts());
        await inspect(page, 'the preview of a chain');
      }
      await next.click();
    }

    // The wild chain was shown, more than one egg long, before it was set off.
    expect(previews).toHaveLength(1);
    expect(previews[0].filter((line) => /hatches wild/.test(line)).length).toBeGreaterThan(1);

    await button(finished, 'Play a bot').click();
    await expect(board(page)).toBeVisible();
    expect(await truth(page)).toMatchObject({ game: 'underlings', status: 'playing' });
  });
}

test('the gallery shows all 90 dragons, and finds one however its name is typed', async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto('/');
  await page.getByRole('link', { name: 'Gallery' }).click();
  const dragons = page.getByRole('heading', { level: 3 });
  await expect(dragons).toHaveCount(90);

  await page.getByLabel('Name or effect').fill('  TIAMAT ');
  await expect(dragons).toHaveText(['Tiamat']);
  await page.getByLabel('Name or effect').fill('unicorn');
  await button(page, 'Show all dragons').click();
  await expect(dragons).toHaveCount(90);
});
