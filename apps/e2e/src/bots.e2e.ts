import { blunder } from './support/blunder';
import { api, expect, onPhone, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { atStep, board, button, link, prompt, region, suggested, truth } from './support/table';

test('a hard bot is chosen in the lobby, and answers', async ({ visitor }) => {
  const page = await visitor('Ann', onPhone);
  await page.goto('/');
  await region(page, 'Up and Down').getByRole('button', { name: 'New table' }).click();
  await page.getByLabel('Bots', { exact: true }).check();
  await page.getByLabel('Hard').check();
  await button(page, 'Start game').click();

  await expect(region(page, 'Players')).toContainText('Hard bot');
  await expect(board(page).locator('[data-legal]').first()).toBeVisible();
  expect((await truth(page)).seats[0].seed).toHaveLength(22);
});

test('a review charts the game, and shows the better move on the board', async ({
  site,
  visitor,
}) => {
  const ann = await visitor('Ann', onPhone);
  const id = await blunder(site, ann);
  await link(ann, 'Replay and review').click();

  await button(ann, 'Review this game').click();

  await expect(ann.getByRole('img', { name: 'chance of winning' })).toBeVisible();
  const { findings } = await api(ann, `GET /api/tables/${id}/review`);
  await ann.getByRole('button', { name: 'Show the better move' }).first().click();
  await atStep(ann, findings.mistakes[0].seq);
  await expect(prompt(ann)).toContainText('Better: ');
  await expect(suggested(ann).first()).toBeVisible();
  await inspect(ann, 'a review');
});

test('a bot account gets a token, which is revoked again, and the API can be browsed', async ({
  visitor,
}) => {
  const [page, program] = [await visitor(undefined, onPhone), await visitor()];
  await register(page, 'Bot Builder');
  await page.goto('/account');
  await page.getByLabel('Name of a new bot').fill('Deep Plover');
  await button(page, 'Create the bot').click();
  await button(page, 'New token').click();

  const headers = { authorization: `Bearer ${await page.getByText(/^bot_/).textContent()}` };
  const me = () => program.request.get('/api/me', { headers });
  expect((await (await me()).json()).user).toMatchObject({ name: 'Deep Plover', bot: true });
  await inspect(page, 'the account page');
  await button(page, 'Revoke').click();
  await expect(page.getByText(/^bot_/)).toHaveCount(0);
  expect((await me()).status()).toBe(401);

  await program.goto('/api/docs');
  // Of a long list, Swagger UI draws only what is in sight.
  const moves = program.getByText('Play an action.');
  await expect(program.getByText('This document')).toBeVisible();
  await expect(async () => {
    await program.mouse.wheel(0, 400);
    await expect(moves).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 20_000 });
  await moves.click();
  await expect(program.getByText('"decisionId"').first()).toBeVisible();
});
