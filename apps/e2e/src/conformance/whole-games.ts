import { expect, sizes, test } from '../support/fixtures';
import { board, button, headline, log, play, playSteps, tableIdOf, truth } from '../support/table';

export function testWholeGames({ game, name }) {
  test(`two people meet in the lobby and finish ${name}, with a spectator`, async ({ visitor }) => {
    const [ann, bob, spectator] = [await visitor('Ann'), await visitor('Bob'), await visitor()];
    for (const page of [ann, bob, spectator]) await page.goto('/');

    await button(ann.getByRole('region', { name }), 'New table').click();
    await button(ann, 'Create table').click();
    await expect(ann.getByRole('heading', { name: 'Waiting for 1 more player' })).toBeVisible();
    const link = `a[href="/t/${tableIdOf(ann)}"]`;

    await bob.getByRole('region', { name: 'Open tables' }).locator(link).click();
    await button(bob, 'Take a seat').click();
    await expect(board(ann)).toBeVisible();
    await playSteps([ann, bob], 6);

    await spectator.getByRole('region', { name: 'Playing now' }).locator(link).click();
    await expect(board(spectator)).toBeVisible();
    await expect(ann.getByText('1 spectator')).toBeVisible();
    await expect(spectator.locator('[data-legal]')).toHaveCount(0);

    await play([ann, bob]);

    const table = await truth(ann);
    expect(table.status).toBe('finished');
    for (const page of [ann, bob, spectator]) {
      const ending = page.getByRole('dialog', { name: headline(table) });
      await expect(ending).toBeVisible();
      for (const [seat, { score }] of (table.result.standings ?? []).entries()) {
        const row = ending.getByRole('row').filter({ hasText: table.seats[seat].name });
        await expect(row.getByRole('cell').last()).toHaveText(String(score));
      }
    }
    await button(spectator, 'Close').click();
    await expect(log(spectator)).toContainText('Ann');
    await expect(log(spectator)).toContainText('Bob');
  });

  test(`a visitor finishes ${name} against a bot on a phone`, async ({ visitor }) => {
    const page = await visitor(undefined, {
      viewport: sizes.phone,
      hasTouch: true,
      isMobile: true,
    });
    await page.goto('/');
    await button(page.getByRole('region', { name }), 'Play a bot').tap();
    await expect(board(page)).toBeVisible();

    await play([page], {
      async use(choice) {
        const { width, height } = await choice.boundingBox();
        expect(Math.round(Math.min(width, height))).toBeGreaterThanOrEqual(44);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
        await choice.tap();
      },
    });

    const table = await truth(page);
    await expect(page.getByRole('dialog', { name: headline(table) })).toBeVisible();
    await button(page, 'Play again').tap();
    await expect(page).not.toHaveURL(new RegExp(table.id));
    await expect(board(page)).toBeVisible();
    expect(await truth(page)).toMatchObject({ game, status: 'playing' });
  });
}
