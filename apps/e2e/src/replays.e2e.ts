import { readFileSync } from 'node:fs';
import { api, expect, onPhone, test } from './support/fixtures';
import { inspect } from './support/inspect';
import {
  atStep,
  banner,
  board,
  button,
  link,
  playElsewhere,
  prompt,
  region,
  seat,
  seqOf,
  tableIdOf,
  truth,
} from './support/table';

const faces = (page) => board(page).locator('[data-card]');
const cardsShown = (page) =>
  faces(page).evaluateAll((cards) => cards.map((card) => card.dataset.card));

async function finishedGame(visitor, game, steps) {
  const players = [await visitor('Ann', onPhone), await visitor('Bob')];
  const id = await seat(players, game);
  await playElsewhere(players, id, steps);
  const hands = await Promise.all(
    players.map(async (player) => (await truth(player, id)).view.hand),
  );
  await api(players[1], `POST /api/tables/${id}/resign`);
  return { ann: players[0], id, hands };
}

test('a replay steps, scrubs, plays, changes eyes, links to a moment, and is played on from', async ({
  visitor,
}) => {
  const { ann, id, hands } = await finishedGame(visitor, 'up-and-down', 14);
  await ann.goto(`/t/${id}/replay`);
  await atStep(ann, 1);
  await button(ann, 'Step forward').click();
  await ann.keyboard.press('ArrowRight');
  await atStep(ann, 3);
  await button(ann, 'Play').click();
  await expect.poll(() => seqOf(ann)).toBeGreaterThan(3);

  await ann.getByRole('slider').fill('14');
  await ann.getByLabel('Bob', { exact: true }).and(ann.getByRole('radio')).check();
  await expect.poll(() => cardsShown(ann)).toEqual(expect.arrayContaining(hands[1]));
  expect((await cardsShown(ann)).filter((card) => hands[0].includes(card))).toEqual([]);
  await ann.keyboard.press('ArrowLeft');
  await expect(ann).toHaveURL(/step=13&as=1$/);
  await ann.keyboard.press('ArrowRight');
  await ann.getByLabel('All hands open').check();
  await expect(ann).toHaveURL(/step=14&as=all$/);
  await inspect(ann, 'a replay with open hands');

  const stranger = await visitor();
  await stranger.goto(ann.url());
  await atStep(stranger, 14);
  expect(await cardsShown(stranger)).toEqual(expect.arrayContaining(hands.flat()));

  await button(ann, 'Play on from here').click();
  await inspect(ann, 'playing on');
  await button(ann, 'Start').click();
  await expect(region(ann, 'Players')).toContainText('Normal bot');
  expect(tableIdOf(ann)).not.toBe(id);
  expect(await truth(ann)).toMatchObject({ rated: false, view: { hand: hands[0] } });
  await expect(region(ann, 'Players')).toContainText('Played on');

  const friendly = { seq: 14, seats: ['open', 'me'] };
  const phone = await visitor(undefined, onPhone);
  await phone.goto(`/t/${(await api(ann, `POST /api/tables/${id}/branches`, friendly)).id}`);
  await expect(phone.getByText('It starts after step 14')).toBeVisible();
  await expect(phone.getByRole('listitem').filter({ hasText: 'Open seat' })).toContainText(
    'was played by Ann',
  );
  await inspect(phone, 'a table that is played on');
  await ann.goto('/');
  await expect(region(ann, 'Your games').getByText('Played on')).toHaveCount(2);
});

test('a spectator looks back on a running game, and sees no hand until it ends', async ({
  visitor,
}) => {
  const [players, spectator] = [
    [await visitor('Ann'), await visitor('Bob')],
    await visitor(undefined, onPhone),
  ];
  const id = await seat(players, 'up-and-down');
  const { piles } = (await truth(spectator, id)).view;
  await playElsewhere(players, id, 8);
  await spectator.goto(`/t/${id}`);
  await button(spectator, 'More').click();
  await link(spectator, 'Look back').click();
  await atStep(spectator, 8);

  await spectator.goto(`/t/${id}/replay?step=1&as=all`);
  await atStep(spectator, 1);

  expect(await cardsShown(spectator)).toEqual(piles);
  await expect(link(spectator, 'Export')).toHaveCount(0);
  await api(players[0], `POST /api/tables/${id}/resign`);
  await expect(link(spectator, 'Export')).toBeVisible();
});

test('an exported game opens again as a replay only, and a bad file is refused with its cause', async ({
  visitor,
}) => {
  const { ann, id } = await finishedGame(visitor, 'underlings', 25);
  await ann.goto(`/t/${id}/replay`);
  const [download] = await Promise.all([ann.waitForEvent('download'), link(ann, 'Export').click()]);
  const record = JSON.parse(readFileSync(await download.path(), 'utf8'));
  const choose = (text) =>
    ann
      .getByLabel('Exported game')
      .and(ann.locator('input'))
      .setInputFiles({
        name: 'game.json',
        mimeType: 'application/json',
        buffer: Buffer.from(text),
      });

  await ann.goto('/');
  await link(ann, 'Open a saved game').click();
  await choose('{ "moves": [] }');
  await expect(banner(ann, 'not a game exported from Turnstone')).toBeVisible();
  await inspect(ann, 'a refused file');
  await choose(JSON.stringify(record).slice(0, 900));
  await expect(banner(ann, 'cut short')).toBeVisible();
  await choose(JSON.stringify({ ...record, steps: Array(1_000_000).fill({}) }));
  await expect(banner(ann, 'holds more than any game does')).toBeVisible();
  await choose(`\uFEFF${JSON.stringify(record, null, 4).replaceAll('\n', '\r\n')}`);

  await ann.getByRole('slider').fill('26');
  await expect(prompt(ann)).toHaveText('Ann wins by resignation');
  await expect(ann.getByRole('button', { name: /Review|Play on/ })).toHaveCount(0);
  await inspect(ann, 'an imported game');

  const reversed = { ...record.result, standings: record.result.standings.toReversed() };
  for (const [forgery, complaint] of [
    [{ result: reversed }, 'the result is not the one that the game ended with'],
    [{ steps: record.steps.slice(0, 10) }, 'stops at step 10, before the game is over'],
  ]) {
    await button(ann, 'Open another file').click();
    await choose(JSON.stringify({ ...record, ...forgery }));
    await button(ann, 'Verify the deal').click();
    await expect(banner(ann, complaint)).toBeVisible();
    await button(ann, 'Close').click();
  }
});

test('a deal verifies in the browser, even on plain HTTP, and one that the host changed does not', async ({
  visitor,
  site,
}) => {
  const club = { ...onPhone, baseURL: `http://club.test:${site.port}` };
  const [ann, bob] = [await visitor(undefined, club), await visitor(undefined, club)];
  await ann.goto('/');
  await region(ann, 'Up and Down').getByRole('button', { name: 'New table' }).click();
  await button(ann, 'Create table').click();
  await ann.getByText('Fair deal').click();
  const commitment = await ann.locator('details code').textContent();
  const receipt = await ann.getByLabel('Your receipt').inputValue();
  await bob.goto(ann.url());
  await button(bob, 'Take a seat').click();
  await button(bob, 'More').click();
  await button(bob, 'Resign').click();
  await bob
    .getByRole('dialog', { name: 'Are you sure?' })
    .getByRole('button', { name: 'Resign' })
    .click();
  await link(ann, 'Replay and review').click();

  await button(ann, 'Verify the deal').click();

  const dialog = ann.getByRole('dialog');
  await expect(dialog).toContainText(
    /Verified in your browser.*2 players’ seeds.*on your receipt.*Not checked: the players’ names.*can see every hand/,
  );
  await expect(dialog).toContainText(commitment);
  await inspect(ann, 'a verified deal');

  const { pathname } = new URL(bob.url());
  const record = await (
    await bob.request.get(`${site.url}/api/tables/${tableIdOf(bob)}/export`)
  ).json();
  const verifyFile = async () => {
    const file = { name: 'game.json', mimeType: 'application/json' };
    await ann.goto('/import');
    await ann
      .locator('input[type=file]')
      .setInputFiles({ ...file, buffer: Buffer.from(JSON.stringify(record)) });
    await button(ann, 'Verify the deal').click();
  };
  await verifyFile();
  await expect(dialog).toContainText('on your receipt');
  await ann.evaluate(() => localStorage.clear());
  await verifyFile();
  await expect(dialog).toContainText('no receipt for this deal');
  await inspect(ann, 'a deal without a receipt');
  await ann.getByLabel('Your receipt').fill(` ${receipt}\n`);
  await expect(dialog).toContainText('on your receipt');

  record.steps[0].whole.state.players[0].stack.reverse();
  await bob.route('**/export*', (route) => route.fulfill({ json: record }));
  await bob.goto(`${pathname}/replay`);
  await button(bob, 'Verify the deal').click();
  await expect(banner(bob, 'Not verified: at step 1')).toBeVisible();
});
