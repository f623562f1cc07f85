import { api, expect, onPhone, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import {
  button,
  link,
  playElsewhere,
  prompt,
  region,
  seat,
  tableIdOf,
  truth,
} from './support/table';

async function members(visitor, ...names) {
  const pages = [];
  for (const name of names) {
    const page = await visitor(undefined, onPhone);
    pages.push(Object.assign(page, { user: await register(page, name) }));
  }
  return pages;
}

async function seek(page, clock) {
  await page.goto('/');
  await region(page, 'Up and Down').getByRole('button', { name: 'Quick match' }).click();
  await page.getByLabel(clock).check();
  await button(page, 'Find a game').click();
}

test('a quick match is rated, and leads to a rematch', async ({ visitor }) => {
  const [mia, ned] = await members(visitor, 'Mia', 'Ned');
  await seek(mia, 'No clock');
  await expect(mia.getByText('Looking for an opponent')).toBeVisible();
  await inspect(mia, 'seeking');
  await seek(ned, 'No clock');
  for (const page of [mia, ned]) await expect(region(page, 'Players')).toContainText('Rated');
  await expect(button(mia, 'Hint')).toHaveCount(0);
  const id = tableIdOf(mia);

  await playElsewhere([mia, ned], id, 12);
  await api(ned, `POST /api/tables/${id}/resign`);

  await expect(mia.getByRole('dialog')).toContainText(
    /Ratings: Mia 1\d+ \(\+\d+\), Ned 1\d+ \(−\d+\)/,
  );
  await button(mia, 'Play again').click();
  await expect(mia.getByText('Kept for Ned')).toBeVisible();
  await expect(ned.getByText('Mia wants a rematch.')).toBeVisible();
  await inspect(ned, 'a rematch');
  await button(ned, 'Play again').click();
  await expect(prompt(mia)).toBeVisible();
  expect(await truth(mia)).toMatchObject({
    rated: true,
    seats: [{ seed: expect.any(String) }, { seed: expect.any(String) }],
  });
});

test('a guest and a member who keep the defaults meet, though a first match has left', async ({
  visitor,
}) => {
  const [uma] = await members(visitor, 'Uma');
  const [gone, guest] = [await visitor('Gone'), await visitor(undefined, onPhone)];
  await seek(uma, '3 days a turn');
  await expect(uma.getByText('Looking for an opponent')).toBeVisible();

  const clock = { kind: 'correspondence', days: 3 };
  await expect
    .poll(
      async () =>
        (await api(gone, 'PUT /api/me/seek', { game: 'up-and-down', players: 2, clock })).tableId,
    )
    .toBeTruthy();
  await expect(uma.getByText('Waiting for everyone to sit down')).toBeVisible();
  await inspect(uma, 'a match that is found');
  await expect(uma.getByText('Looking for an opponent')).toBeVisible();
  await seek(guest, '3 days a turn');

  for (const page of [uma, guest]) await expect(prompt(page)).toBeVisible();
  expect([tableIdOf(guest), (await truth(uma)).rated]).toEqual([tableIdOf(uma), false]);
});

test('bots are offered to someone who has waited', async ({ visitor }) => {
  const page = await visitor(undefined, onPhone);
  // The server's own tests cover when it makes the offer.
  await page.route('**/api/me/seek*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      ...(response.status() === 200 && { json: { ...(await response.json()), offerBots: true } }),
    });
  });
  await seek(page, '7 days a turn');

  await button(page, 'Play a bot instead').click();

  await expect(region(page, 'Players')).toContainText('Normal bot');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a player is found on the leaderboard, shows their record, and accepts a challenge', async ({
  visitor,
}) => {
  const [ola, ...rivals] = await members(visitor, 'Ola', 'Pat', 'Quinn', 'Rae');
  for (const rival of [...rivals, ...rivals.slice(0, 2)]) {
    const id = await seat([ola, rival], 'up-and-down');
    await playElsewhere([ola, rival], id, 12);
    await api(rival, `POST /api/tables/${id}/resign`);
  }
  const [pat] = rivals;
  await ola.goto('/');

  await pat.goto('/');
  await link(pat, 'Leaderboards').click();
  const leaders = region(pat, 'Up and Down').getByRole('link');
  await expect(leaders.first()).toHaveText(/^1\.Ola5 rated games1\d{3}$/);
  await expect(leaders.filter({ hasText: 'Rae' })).toHaveText(/^–RaeProvisional.*1\d{3}\?$/);
  await inspect(pat, 'the leaderboards');
  await link(pat, 'Ola').click();
  await expect(region(pat, 'Up and Down')).toContainText('Won 5 · Drawn 0 · Lost 0');
  await expect(pat.getByRole('img', { name: 'over the last 5 rated games' })).toBeVisible();
  await expect(region(pat, 'Games').getByRole('link')).toHaveCount(5);
  await inspect(pat, 'a profile');

  await button(pat, 'Challenge: Up and Down').click();
  await inspect(pat, 'a challenge');
  await button(pat, 'Create table').click();
  await expect(region(ola, 'Invitations')).toContainText('Pat');
  await inspect(ola, 'the lobby with an invitation');
  await region(ola, 'Invitations').getByRole('link').click();
  await pat.goto('/leaderboards');
  await button(ola, 'Take a seat').click();
  await expect(pat.getByText('Ola accepted your invitation')).toBeVisible();
  await inspect(pat, 'an accepted invitation');
  await link(pat, 'Go to the table').click();
  await expect(prompt(pat)).toBeVisible();
  await expect(button(pat, 'Inbox')).toBeVisible();
});

test('a challenge names an unknown invitee, and offers a bot account no rated game', async ({
  visitor,
}) => {
  const [vic, wes] = await members(visitor, 'Vic', 'Wes');
  const bot = await api(wes, 'POST /api/me/bots', { name: 'Wes’s bot' });
  await vic.goto(`/players/${bot.id}`);
  await button(vic, 'Challenge: Underlings of Underwing').click();
  await expect(button(vic, 'Create table')).toBeVisible();
  await expect(vic.getByLabel('Rated', { exact: true })).toHaveCount(0);

  const names = vic.getByRole('dialog').getByRole('combobox');
  await vic.getByLabel('3', { exact: true }).check();
  await names.first().fill('Wes');
  await expect(vic.getByLabel('Rated', { exact: true })).toBeVisible();
  await names.last().fill('Nemo');
  await button(vic, 'Create table').click();

  await expect(vic.getByText('No account is named Nemo.')).toBeVisible();
});
