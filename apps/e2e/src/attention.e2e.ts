import { calls, countCalls } from './support/calls';
import { expect, test } from './support/fixtures';
import { button, inTurnOrder, log, moveElsewhere, prompt, sitDown } from './support/table';

const icon = (page) => page.locator('link[rel=icon]');

test('the title, the icon and a sound say that it is your turn, and mute is remembered', async ({
  visitor,
}) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  for (const page of players) await countCalls(page, 'OscillatorNode', 'start');
  await sitDown(players, 'up-and-down');
  const [first, second] = await inTurnOrder(players);
  await prompt(second).click();
  await expect(second).toHaveTitle('Up and Down · Turnstone');
  await expect(icon(second)).toHaveAttribute('href', '/icon.svg');

  await moveElsewhere(first);
  await expect(second).toHaveTitle('● Your turn · Up and Down · Turnstone');
  await expect(icon(second)).toHaveAttribute('href', '/icon-turn.svg');
  await expect.poll(() => calls(second)).toBeGreaterThan(0);

  await button(second, 'Mute').click();
  await moveElsewhere(second);
  await second.reload();
  await prompt(second).click();
  await expect(button(second, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await moveElsewhere(first);
  await expect(second).toHaveTitle(/Your turn/);
  expect(await calls(second)).toBe(0);
});

test('the log of a long game goes back to its first line', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  const id = await sitDown(players, 'underlings');
  const [first] = await inTurnOrder(players);
  const opening = await log(first).getByRole('listitem').first().innerText();
  for (let again = 0; again < 55; again++) {
    await moveElsewhere(first);
    await first.request.post(`/api/tables/${id}/undo`);
  }

  await first.reload();
  await button(first, 'Show earlier moves').click();
  await expect(log(first).getByRole('listitem').first()).toHaveText(opening);
  await expect(log(first).getByText('undoes a move')).toHaveCount(55);
});
