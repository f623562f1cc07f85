import { expect, test } from './support/fixtures';
import {
  atStep,
  banner,
  board,
  button,
  gameNames,
  inTurnOrder,
  log,
  moveElsewhere,
  playSteps,
  prompt,
  sitDown,
  truth,
} from './support/table';

const icon = (page) => page.locator('link[rel=icon]');

/** Counts the calls of a method of the browser's, and lets them through. */
function countCalls(page, type, method) {
  return page.addInitScript(
    ([type, method]) => {
      const real = window[type].prototype[method];
      window.calls = 0;
      window[type].prototype[method] = function (...given) {
        window.calls++;
        return real.apply(this, given);
      };
    },
    [type, method],
  );
}
const calls = (page) => page.evaluate(() => window.calls);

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

test('an illegal card is refused with its reason, and stays in the hand', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  await sitDown(players, 'up-and-down');
  const [first] = await inTurnOrder(players);
  const { view, decision } = await truth(first);
  const misfit = view.hand.find((card) => !decision.actions.some((action) => action.card === card));

  await first.locator(`[data-card="${misfit}"]`).press('Enter');
  await expect(banner(first, /^You cannot play the \w+ of \w+ on the/)).toBeVisible();
  await atStep(first, 1);
  await expect(first.locator(`[data-card="${misfit}"]`)).toBeVisible();
});

for (const [game, name] of Object.entries(gameNames)) {
  for (const [reducedMotion, moves] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    test(`${name} ${moves ? 'moves its pieces' : 'keeps still under reduced motion'}`, async ({
      visitor,
    }) => {
      const ann = await visitor('Ann', { reducedMotion });
      await countCalls(ann, 'Element', 'animate');
      await sitDown([ann], game, { seats: ['me', 'bot:easy'] });
      await playSteps([ann], 12);
      expect((await calls(ann)) > 0).toBe(moves);
    });
  }

  test(`pointing at a line of ${name}’s log marks the board`, async ({ visitor }) => {
    const players = [await visitor('Ann'), await visitor('Bob')];
    await sitDown(players, game);
    const [first, second] = await inTurnOrder(players);
    await atStep(second, await moveElsewhere(first));
    const plain = await board(second).screenshot();

    await log(second).getByRole('listitem').last().hover();
    await expect(async () =>
      expect(plain.equals(await board(second).screenshot())).toBe(false),
    ).toPass();
    await prompt(second).hover();
    await expect(async () =>
      expect(plain.equals(await board(second).screenshot())).toBe(true),
    ).toPass();
  });
}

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
