import { readFileSync } from 'node:fs';
import { expect, onPhone, test } from '../../support/fixtures';
import { inspect } from '../../support/inspect';
import { reenact } from '../../support/staging';
import { board, play, truth } from '../../support/table';

const games = new URL(
  '../../../../../libs/games/underlings/test/chain-previews.json',
  import.meta.url,
);

test('the preview of a chain goes on past a trade, and what it calls certain happens', async ({
  site,
  visitor,
}) => {
  const { deal, moves, action } = JSON.parse(readFileSync(games, 'utf8'))['five-eggs-hatch'];
  const page = await visitor('Ann', onPhone);
  await reenact(site, page, { game: 'underlings', names: ['Ann', 'Bob', 'Cy'], deal, moves });

  await board(page).locator(`[data-legal][data-spot="slot:${action.slot}"]`).click();
  const sheet = page.getByRole('dialog');
  await sheet.locator(`[data-spot="space:${action.slot}:${action.space}"]`).click();
  await sheet.locator(`[data-spot^="stored:"][data-spot$=":${action.color}"]`).click();

  await expect(sheet).toContainText('5 eggs are certain to hatch wild.');
  await expect(sheet.getByRole('listitem').filter({ hasText: 'in any case' })).toHaveCount(3);
  await expect(sheet.getByRole('alert')).toHaveCount(0);
  await inspect(page, 'the preview of a chain with a trade');

  await play([page], { done: async () => (await truth(page)).view.ground[9].kind === 'wild' });
  const { view } = await truth(page);
  expect(view.ground.flatMap(({ kind }, slot) => (kind === 'wild' ? slot : []))).toEqual([
    2, 4, 5, 6, 9,
  ]);
});
