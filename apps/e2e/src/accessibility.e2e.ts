import { api, expect, sizes, test } from './support/fixtures';
import { inspect } from './support/inspect';
import {
  board,
  button,
  moveElsewhere,
  play,
  playSteps,
  prompt,
  sitDown,
  truth,
} from './support/table';

async function inspectDialog(page, opener, what) {
  await opener.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await inspect(page, what);
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
}

for (const size of ['desktop', 'phone']) {
  const device = { viewport: sizes[size] };

  test(`the lobby, its dialogs and the dead ends are accessible on a ${size}`, async ({
    visitor,
  }) => {
    const page = await visitor(undefined, device);
    await page.goto('/');
    await inspectDialog(page, button(page, 'Sign in'), 'signing in');
    await inspectDialog(page, button(page, 'Language, theme and sound'), 'preferences');
    await inspectDialog(page, button(page, 'New table').first(), 'a new table');

    await button(page, 'Play as a guest').click();
    await expect(page.getByText('Playing as')).toBeVisible();
    await api(page, 'POST /api/tables', { game: 'underlings', seats: ['me', 'bot:easy'] });
    const seats = ['me', 'bot:easy', 'open'];
    const { id } = await api(page, 'POST /api/tables', {
      game: 'underlings',
      seats,
      visibility: 'private',
    });
    await expect(page.getByRole('link', { name: /Your turn/ })).toBeVisible();
    await inspect(page, 'the lobby');
    await inspectDialog(
      page,
      page.getByRole('banner').getByRole('button').last(),
      'a guest’s account',
    );

    for (const [path, heading] of [
      [`/t/${id}`, 'Waiting for 1 more player'],
      [`/t/${id}/tv`, 'Waiting for 1 more player'],
      ['/t/missing', 'This table is gone'],
      ['/games/underlings/missing', 'Nothing under this stone'],
      ['/missing', 'Nothing under this stone'],
    ]) {
      await page.goto(path);
      await expect(page.getByRole('heading', { name: heading })).toBeVisible();
      await inspect(page, path);
    }
  });

  test(`the guides are accessible on a ${size}`, async ({ visitor }) => {
    const page = await visitor(undefined, device);
    for (const path of [
      'up-and-down/rules',
      'underlings/rules',
      'underlings/gallery',
      'underlings/tutorial',
    ]) {
      await page.goto(`/games/${path}`);
      await expect(page.getByRole('heading', { level: 2 }).first()).toBeAttached();
      await inspect(page, path);
    }
  });

  test(`Up and Down’s table is accessible on a ${size}`, async ({ visitor }) => {
    const page = await visitor('Ann', device);
    const clock = { kind: 'live', bankSeconds: 900, incrementSeconds: 5 };
    await sitDown([page], 'up-and-down', { seats: [{ local: 'Ann' }, { local: 'Bob' }], clock });
    await inspect(page, 'the next player’s screen');
    await playSteps([page], 4);
    await page.locator('[data-ready]').click();
    await button(page, 'Undo').press('Enter');
    await inspect(page, 'the table');
    await inspectDialog(page, button(page, 'More'), 'the menu');

    await button(page, 'More').click();
    await button(page, 'Resign as Bob').click();
    await inspect(page, 'resigning');
    await button(page, 'Resign as Bob').click();
    await expect(page.getByRole('dialog', { name: 'Ann wins by resignation' })).toBeVisible();
    await inspect(page, 'the result');
  });

  test(`Underlings’ table is accessible on a ${size}`, async ({ visitor }) => {
    const page = await visitor('Ann', device);
    await sitDown([page], 'underlings', { seats: ['me', 'bot:easy', 'bot:easy'] });
    await playSteps([page], 25);
    await inspect(page, 'the table');

    // The rest is played from another device, so that the page shows a late position and the end.
    for (let table = await truth(page); !table.result; table = await truth(page)) {
      if (table.decision) await moveElsewhere(page, (actions) => actions.at(-1));
    }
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
