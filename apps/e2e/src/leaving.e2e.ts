import { api, expect, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import {
  atStep,
  banner,
  button,
  inTurnOrder,
  log,
  moveElsewhere,
  playSteps,
  prompt,
  sitDown,
  truth,
} from './support/table';

async function annAndBob(visitor, game, options) {
  const players = [await visitor('Ann'), await visitor('Bob')];
  await sitDown(players, game, options);
  const [first, second] = await inTurnOrder(players);
  const [firstName, secondName] = first === players[0] ? ['Ann', 'Bob'] : ['Bob', 'Ann'];
  return { first, second, firstName, secondName };
}

async function fromMenu(page, item) {
  await button(page, 'More').click();
  await button(page, item).click();
}

const ending = (page, name) => expect(page.getByRole('dialog', { name })).toBeVisible();

test('a step is undone, and the log says so', async ({ visitor }) => {
  const { first, second, firstName } = await annAndBob(visitor, 'underlings');
  const { view } = await truth(first);
  await playSteps([first], 1);

  await button(first, 'Undo').click();
  await expect(log(second)).toContainText(`${firstName} undoes a move.`);
  expect(await truth(first)).toMatchObject({ seq: 3, view });
  await expect(button(first, 'Undo')).toBeDisabled();
});

test('a draw can’t be undone', async ({ visitor }) => {
  const { first } = await annAndBob(visitor, 'up-and-down');
  await first.getByRole('button', { name: /^Draw from your stack/ }).click();
  await atStep(first, 2);

  await expect(button(first, 'Undo')).toBeDisabled();
  await button(first, 'Undo').click({ force: true });
  await expect(banner(first, 'until something is drawn or revealed')).toBeVisible();
  expect((await truth(first)).seq).toBe(2);
});

test('resigning asks first, and gives the other player the win', async ({ visitor }) => {
  const { first, second, secondName } = await annAndBob(visitor, 'up-and-down');
  await fromMenu(first, 'Resign');
  await button(first, 'Keep playing').click();
  expect((await truth(first)).status).toBe('playing');

  await fromMenu(first, 'Resign');
  await button(first, 'Resign').click();
  for (const page of [first, second]) await ending(page, `${secondName} wins by resignation`);
});

test('two people who both want another go meet at a new table, and the TV follows', async ({
  visitor,
}) => {
  const { first, second } = await annAndBob(visitor, 'up-and-down');
  const { id } = await truth(first);
  const tv = await visitor();
  await tv.goto(`/t/${id}/tv`);
  await expect(prompt(tv)).toBeVisible();
  await first.locator('[data-legal]').first().focus();
  await api(second, `POST /api/tables/${id}/resign`);

  // A key that was meant for the game doesn't skip its result.
  await ending(first, /wins by resignation/);
  await expect(first.getByRole('heading', { name: /wins by resignation/ })).toBeFocused();
  await button(first, 'Play again').click();
  await expect(first.getByRole('heading', { name: 'Waiting for 1 more player' })).toBeVisible();
  await button(second, 'Play again').click();

  await expect(second).toHaveURL(first.url());
  await atStep(first, 1);
  await expect(tv).toHaveURL(`${first.url()}/tv`);
});

test('whoever asked for a rematch hears who declined it', async ({ visitor }) => {
  const { first, second, secondName } = await annAndBob(visitor, 'up-and-down');
  await api(second, `POST /api/tables/${(await truth(first)).id}/resign`);
  await button(first, 'Play again').click();

  await button(second, 'Decline the rematch').click();

  await expect(banner(first, `${secondName} declined your invitation`)).toBeVisible();
  await inspect(first, 'a declined rematch');
  await button(first, 'Close').click();
  await expect(button(first, 'Inbox')).toBeVisible();
});

test('someone who resigns among three is told that a bot plays on', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob'), await visitor('Cy')];
  await sitDown(players, 'underlings');
  const [ann, bob] = players;
  await fromMenu(ann, 'Resign');
  await button(ann, 'Resign').click();

  await expect(log(bob)).toContainText('Ann resigns.');
  await expect(banner(ann, 'A bot finishes the game in your seat.')).toBeVisible();
  await button(ann, 'Watch').click();
  await expect(ann.locator('[data-legal]')).toHaveCount(0);
});

test('a game can be aborted until everyone has moved', async ({ visitor }) => {
  const { first, second } = await annAndBob(visitor, 'up-and-down');
  await moveElsewhere(first);
  await fromMenu(second, 'Abort game');
  await button(second, 'Abort game').click();
  await ending(first, 'Game aborted');
});

test('a game ends by agreement, once both agree', async ({ visitor }) => {
  const { first, second, firstName, secondName } = await annAndBob(visitor, 'up-and-down');
  for (const page of [first, second]) await moveElsewhere(page);
  await atStep(first, 3);

  await fromMenu(first, 'Offer to end the game');
  await expect(banner(second, `${firstName} offers to end the game`)).toBeVisible();
  await button(second, 'Decline').click();
  await expect(log(first)).toContainText(`${secondName} wants to play on.`);

  await fromMenu(first, 'Offer to end the game');
  await button(second, 'Agree').click();
  await ending(first, 'Ended by agreement');
  await expect(first.getByText(`${secondName} agrees to end the game.`).first()).toBeAttached();
});

const shortClock = { clock: { kind: 'live', bankSeconds: 10, incrementSeconds: 60 } };

test('a bot stands in for a player who is out of time, until they take the seat back', async ({
  visitor,
}) => {
  const { first, second, firstName } = await annAndBob(visitor, 'up-and-down', shortClock);
  await expect(banner(second, `${firstName} is out of time.`)).toBeVisible();
  await expect(banner(first, 'You are out of time.')).toBeVisible();
  await button(second, 'Let a bot stand in').click();
  await expect(prompt(second)).toContainText('Your turn');

  await button(first, 'Take my seat back').click();
  await expect(log(second)).toContainText(`${firstName} is back.`);
  await moveElsewhere(second);
  await expect(prompt(first)).toContainText('Your turn');
});

test('a rated game with a stand-in can only be offered an end', async ({ visitor }) => {
  const players = [await visitor(), await visitor()];
  for (const [seat, name] of ['Slow', 'Swift'].entries()) await register(players[seat], name);
  const clock = { ...shortClock.clock, incrementSeconds: 0 };
  await sitDown(players, 'up-and-down', { clock });
  const [first, second] = await inTurnOrder(players);
  for (const page of [first, second]) await moveElsewhere(page);
  await button(second, 'Let a bot stand in').click();
  await expect(prompt(second)).toContainText('Your turn');

  await fromMenu(second, 'Offer to end the game');

  await expect(banner(second, 'You are offering to end the game')).toBeVisible();
});

test('the win can be claimed from a player who has left and run out of time', async ({
  visitor,
}) => {
  const { first, second, firstName, secondName } = await annAndBob(
    visitor,
    'up-and-down',
    shortClock,
  );
  const seat = second
    .getByRole('region', { name: 'Players' })
    .getByRole('listitem')
    .filter({ hasText: firstName });
  await expect(seat).not.toContainText('not connected');
  await first.close();
  await expect(seat).toContainText('not connected');

  await button(second, 'Claim the win').click();
  await ending(second, `${secondName} wins on time`);
});
