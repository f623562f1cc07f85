import { expect, sizes, test } from '../../support/fixtures';
import { inspect } from '../../support/inspect';
import { expectInSight, picture } from '../../support/screens';
import { board, button, link, region, truth } from '../../support/table';

/** Runs in the page: whether a control can be tapped without scrolling. */
function isWithinReach(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const topmost = document.elementFromPoint(x + width / 2, y + height / 2);
  return (control.closest('li') ?? control).contains(topmost);
}

const viewports = { desktop: sizes.desktop, phone: { width: 360, height: 640 } };

for (const [size, viewport] of Object.entries(viewports)) {
  test(`a newcomer finishes the tutorial on a ${size}, and goes on to a game`, async ({
    visitor,
  }) => {
    const page = await visitor(undefined, { viewport });
    await page.goto('/');
    await link(region(page, 'Underlings of Underwing'), 'Tutorial').click();

    const finished = page.locator('[data-finished]');
    // The dock comes last, and a learner takes its button if it has one.
    const next = page
      .locator(':is([role=dialog], body:not(:has([role=dialog]))) [data-legal]:visible')
      .last();
    const previews = [];
    const lessons = new Set();
    for (;;) {
      await expect(next.or(finished).first()).toBeVisible();
      if (await finished.isVisible()) break;
      if ((await next.getAttribute('data-legal')) === 'confirm') {
        previews.push(await page.getByRole('dialog').getByRole('listitem').allInnerTexts());
        await page.setViewportSize(sizes[size]);
        await inspect(page, 'the preview of a chain');
        await page.setViewportSize(viewport);
      }
      // A sheet covers the coach, so it repeats what is asked.
      if (await page.getByRole('dialog').isVisible()) {
        const asked = await page.locator('[aria-atomic] p b').textContent();
        await expect(page.getByRole('dialog').getByText(asked)).toBeInViewport({ ratio: 1 });
      }
      await expect.poll(() => next.evaluate(isWithinReach)).toBe(true);
      lessons.add(await page.locator('[aria-atomic] h2').textContent());
      await picture(page, `tutorial ${size} ${lessons.size}`);
      await next.click();
    }

    expect([...lessons]).toEqual(expect.arrayContaining(['Your handlers', 'You lead, 3 to 0']));
    await expect(page.locator('[data-shield]')).toHaveCount(0);
    const score = size === 'phone' ? '[data-score="0"] b' : '[data-spot="player:0"] [data-total]';
    await expect(page.locator(score)).toHaveText('3');
    await expectInSight(
      page,
      'the end of the tutorial',
      [[viewport.width, viewport.height]],
      ['[data-hatched=brimstone-whelp] > svg', score, '[data-dock] [aria-label*=ncubating]'],
    );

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
