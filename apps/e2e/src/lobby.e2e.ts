import { api, expect, test } from './support/fixtures';
import {
  banner,
  board,
  button,
  inTurnOrder,
  log,
  moveElsewhere,
  sitDown,
  tableIdOf,
  truth,
} from './support/table';

const yourGames = (page) => page.getByRole('region', { name: 'Your games' }).getByRole('link');

async function enter(page, way, name, password) {
  await page.getByRole('banner').getByRole('button').last().click();
  await page.getByLabel(way).check();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await page.getByLabel('Password').press('Enter');
}

test('a guest of one click registers, keeps their game, and finds it on another device', async ({
  visitor,
}) => {
  const [laptop, phone] = [await visitor(), await visitor()];
  await laptop.goto('/');
  await button(laptop, 'Play as a guest').click();
  await expect(laptop.getByText(/^Playing as \w+ \d+$/)).toBeVisible();
  await api(laptop, 'POST /api/tables', { game: 'up-and-down', seats: ['me', 'bot:easy'] });
  await expect(yourGames(laptop)).toHaveCount(1);

  await enter(laptop, 'New account', 'Zoë O’Neil 李', 'short');
  await expect(banner(laptop, 'A password needs 8 to 200 characters.')).toBeVisible();
  await laptop.getByLabel('Password').fill('correct horse');
  await button(laptop, 'Register').click();
  await button(laptop, 'I have saved them').click();
  await expect(yourGames(laptop)).toContainText('Zoë O’Neil 李');

  await phone.goto('/');
  await enter(phone, 'New account', "ZOË O'NEIL 李", 'another horse');
  await expect(banner(phone, 'or one that reads the same')).toBeVisible();
  await button(phone, 'Close').click();
  await enter(phone, 'My account', " zoë o'neil 李 ", 'wrong horse');
  await expect(banner(phone, 'The name or the password is wrong.')).toBeVisible();
  await phone.getByLabel('Password').fill('correct horse');
  await phone.getByLabel('Password').press('Enter');
  await expect(yourGames(phone)).toHaveCount(1);

  await button(phone, 'Zoë O’Neil 李').click();
  await button(phone, 'Sign out').click();
  await expect(button(phone, 'Play as a guest')).toBeVisible();
  await expect(yourGames(phone)).toHaveCount(0);
});

test('a private table is reached only by its link, and starts with whoever came', async ({
  visitor,
}) => {
  const [ann, friend] = [await visitor('Ann'), await visitor()];
  await friend.goto('/');
  await ann.goto('/');
  await button(ann.getByRole('region', { name: 'Underlings of Underwing' }), 'New table').click();
  await ann.getByLabel('5', { exact: true }).check();
  await ann.getByLabel('Private').check();
  await button(ann, 'Create table').click();
  const invite = await ann.getByLabel('Invite link').inputValue();

  // A later public table shows that the lobby has heard all there was to hear.
  const later = await api(ann, 'POST /api/tables', { game: 'up-and-down', seats: ['me', 'open'] });
  await expect(friend.locator(`a[href="/t/${later.id}"]`)).toBeVisible();
  expect(await friend.content()).not.toContain(tableIdOf(ann));

  await friend.goto(invite);
  await friend.getByLabel('Your name').fill('  Bob ');
  await button(friend, 'Take a seat').click();
  await expect(button(friend, 'Leave')).toBeVisible();
  await expect(button(friend, 'Fill with bots')).toHaveCount(0);
  await button(ann, 'Add a bot').first().click();
  await button(ann, 'Start with 3 players').click();

  await expect(board(friend)).toBeVisible();
  const { seats, viewer } = await truth(friend);
  expect(seats.map(({ name, kind }) => name ?? kind)).toEqual(['Ann', 'Bob', 'bot']);
  expect(viewer).toBe(1);
});

test('the host’s duties pass on when they leave, and a closed table says so', async ({
  visitor,
}) => {
  const [ann, bob, onlooker] = [await visitor('Ann'), await visitor('Bob'), await visitor()];
  const { id } = await api(ann, 'POST /api/tables', {
    game: 'underlings',
    seats: ['me', 'open', 'open'],
  });
  await api(bob, `POST /api/tables/${id}/join`);
  for (const page of [ann, bob, onlooker]) await page.goto(`/t/${id}`);

  await button(ann, 'Leave').click();
  await expect(ann).toHaveURL('/');
  await expect(ann.locator(`a[href="/t/${id}"]`)).toContainText('Bob');
  await button(bob, 'Close table').click();

  await expect(onlooker.getByRole('heading', { name: 'This table is gone' })).toBeVisible();
  await expect(ann.locator(`a[href="/t/${id}"]`)).toHaveCount(0);
});

test('a game that waits on you moves to the top of your games', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  const id = await sitDown(players, 'up-and-down');
  const [first, second] = await inTurnOrder(players);
  const newer = await api(second, 'POST /api/tables', {
    game: 'underlings',
    seats: ['me', 'open'],
  });
  await second.goto('/');
  await expect(yourGames(second)).toContainText(['Return', 'Waiting']);

  await moveElsewhere(first);
  await expect(yourGames(second)).toContainText(['Your turn', 'Waiting']);
  await expect(yourGames(second).first()).toHaveAttribute('href', `/t/${id}`);
  await expect(second).toHaveTitle(/Your turn/);
  await api(second, `POST /api/tables/${newer.id}/bots`, {});
  await expect(yourGames(second)).toContainText(['Your turn', 'Your turn']);
  await expect(yourGames(second).first()).toHaveAttribute('href', `/t/${newer.id}`);
});

test('a name stays text wherever it is shown', async ({ visitor }) => {
  const name = '<img src=x onerror=a()> {count} <b>';
  const players = [await visitor(name), await visitor('Bob')];
  await sitDown(players, 'up-and-down');
  for (const page of await inTurnOrder(players)) await moveElsewhere(page);

  const bob = players[1];
  await expect(log(bob)).toContainText(name);
  await expect(bob.locator('img[src=x]')).toHaveCount(0);
  await bob.goto('/');
  await expect(yourGames(bob)).toContainText(name);
});
