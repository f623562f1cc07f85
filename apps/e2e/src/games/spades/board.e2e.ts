import { playUntil, tableFor } from '../../conformance/seating';
import { api, expect, test } from '../../support/fixtures';
import {
  atStep,
  banner,
  board,
  button,
  prompt,
  region,
  seat,
  suggested,
  truth,
} from '../../support/table';

test('a bid is confirmed, can’t pass the partner’s, and may be nil', async ({ visitor }) => {
  const people = [];
  for (const name of ['Ann', 'Bob', 'Cat', 'Dan']) people.push(await visitor(name));
  const id = await seat(people, 'spades');
  const [first] = (await truth(people[0], id)).toAct;
  const [partner, rival, page] = [0, 1, 2].map((turn) => people[(first + turn) % 4]);
  for (const [player, tricks] of [
    [partner, 9],
    [rival, 2],
  ]) {
    const { decisionId } = await truth(player, id);
    const move = { commandId: decisionId, decisionId, action: { type: 'bid', tricks } };
    await api(player, `POST /api/tables/${id}/moves`, move);
  }
  await page.goto(`/t/${id}`);
  await expect(prompt(page)).toHaveText('Your turn to bid. Your partner bid 9.');
  await expect(page.locator('[data-legal]')).toHaveText(['Nil', '1', '2', '3', '4']);

  await button(page, '5 tricks').press('Enter');
  await expect(banner(page, 'you may bid at most 4')).toBeVisible();
  await button(page, '3 tricks').click();
  await button(page, 'Nil, no tricks').click();
  await button(page, 'Bid nil').press('Enter');

  await atStep(page, 4);
  await expect(page.locator('[data-card]:focus')).toBeVisible();
  const plate = board(page).locator(`[data-spot=seat-${(first + 2) % 4}]`);
  await expect(plate.getByRole('img', { name: 'Bid nil' })).toBeVisible();
  await expect(board(page).locator(`[data-spot=seat-${first}]`)).toContainText('Partner');
  await expect(board(page).getByRole('img', { name: /0 of 9 tricks/ })).toBeVisible();
});

test('a finding of a review can be tried again', async ({ visitor }) => {
  const page = await visitor('Ann');
  const id = await seat([page], 'spades', tableFor(1, { players: 4, options: { target: 0 } }));
  await playUntil([page], id, () => false);
  await page.goto(`/t/${id}/replay`);
  await button(page, 'Review this game').click();
  const finding = region(page, 'Review').getByRole('article').first();
  await expect(finding).toBeVisible({ timeout: 120_000 });
  const [{ seq, better }] = (await api(page, `GET /api/tables/${id}/review`)).findings.mistakes;

  await button(finding, 'Try it yourself').click();
  await atStep(page, seq);
  await expect(suggested(page)).toHaveCount(0);
  const spots = better.type === 'bid' ? [`bid-${better.tricks}`, 'bid'] : [better.card];
  for (const spot of spots) await board(page).locator(`[data-spot="${spot}"]`).press('Enter');
  await expect(prompt(page)).toHaveText('Yes, that is the better move!');
});
