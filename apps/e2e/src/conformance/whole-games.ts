import { expect, sizes, test } from '../support/fixtures';
import {
  board,
  button,
  headline,
  log,
  playSteps,
  seat,
  sitDown,
  tableIdOf,
  truth,
} from '../support/table';
import { playToTheEnd, tableFor } from './seating';

export function testWholeGames({ game, name, ...subject }) {
  // The lobby's own buttons lead to a game for two with the usual options.
  const isUsual = subject.players === 2 && !subject.options;

  test(`two people meet in the lobby and finish ${name}, with a spectator`, async ({ visitor }) => {
    const [ann, bob, spectator] = [await visitor('Ann'), await visitor('Bob'), await visitor()];
    for (const page of [ann, bob, spectator]) await page.goto('/');

    if (isUsual) {
      await button(ann.getByRole('region', { name }), 'New table').click();
      await button(ann, 'Create table').click();
    } else await ann.goto(`/t/${await seat([ann], game, tableFor(2, subject))}`);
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

    await playToTheEnd([ann, bob], subject);

    const table = await truth(ann);
    expect(table.status).toBe('finished');
    for (const page of [ann, bob, spectator]) {
      const ending = page.getByRole('dialog', { name: headline(table) });
      await expect(ending).toBeVisible();
      for (const [index, { score }] of (table.result.standings ?? []).slice(0, 2).entries()) {
        const row = ending.getByRole('row').filter({ hasText: table.seats[index].name });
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
    if (subject.options) await sitDown([page], game, tableFor(1, subject));

    await playToTheEnd([page], subject, {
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
