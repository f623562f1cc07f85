import { playableCards } from '@turnstone/hearts';
import { afterBots, playUntil, tableFor } from '../../conformance/seating';
import { api, expect, onPhone, pauseTime, test } from '../../support/fixtures';
import { atStep, banner, button, log, moveElsewhere, sitDown, truth } from '../../support/table';

const cardOf = (page, card) => page.locator(`button[data-card="${card}"]`);
const valuesOf = (matches, name) =>
  matches.evaluateAll((all, name) => all.map((match) => match.dataset[name]), name);

test('by finger, cards are passed after a change of mind, and played by a second tap', async ({
  visitor,
}) => {
  const page = await visitor('Ann', onPhone);
  const id = await sitDown([page], 'hearts', tableFor(1, { players: 4 }));
  const { hand } = (await afterBots([page])).view;
  const chosen = page.locator('[data-card][aria-pressed=true]');

  // The second is put back, and the fifth takes the place of the first.
  for (const index of [0, 2, 4, 2, 8, 10]) await cardOf(page, hand[index]).tap();
  const passed = [hand[4], hand[8], hand[10]];
  expect(await valuesOf(chosen, 'card')).toEqual(passed);
  expect((await truth(page)).view.passed).toEqual([]);
  await button(page, 'Pass left').tap();

  await expect(log(page)).toContainText('Ann gets');
  const { view } = await afterBots([page]);
  expect(view.passed).toEqual(passed);
  const marked = page.getByRole('button', { name: /passed to you/ });
  expect(await valuesOf(marked, 'card')).toEqual(view.received);

  const table = await playUntil([page], id, ({ view, decision }) => {
    const { length } = decision.actions;
    return view.trick.cards.length > 0 && length > 1 && length < view.hand.length;
  });
  await atStep(page, table.seq);
  const legal = table.decision.actions.map(({ card }) => card);
  expect(await valuesOf(page.locator('[data-legal]'), 'card')).toEqual(legal);
  await page.locator('[data-barred]').first().press('Enter');
  await expect(banner(page, /^You must follow/)).toBeVisible();

  await cardOf(page, legal[0]).tap();
  await cardOf(page, legal[1]).tap();
  await expect(page.getByText('Tap again to play')).toBeVisible();
  expect(await valuesOf(chosen, 'card')).toEqual([legal[1]]);
  expect((await truth(page)).seq).toBe(table.seq);
  await cardOf(page, legal[1]).tap();
  await expect.poll(async () => (await truth(page)).view.hand).not.toContain(legal[1]);
});

test('a card chosen ahead is played in its turn, unless it is taken back', async ({ visitor }) => {
  const people = [await visitor('Ann'), await visitor('Bob')];
  const [ann, bob] = people;
  const id = await sitDown(people, 'hearts', tableFor(2, { players: 4 }));
  // Ann is to follow, and Bob comes next.
  const { seq } = await playUntil(people, id, ({ view, toAct }) => {
    return toAct[0] === 0 && [2, 3].includes(view.trick.leader) && view.trick.cards.length > 0;
  });
  await atStep(bob, seq);
  const { view } = await truth(bob);
  const [card] = playableCards(view.hand, view);
  const standing = async () => (await truth(bob)).orders.standing;

  await cardOf(bob, card).click();
  await expect(cardOf(bob, card)).toHaveAccessibleName(/chosen for your next turn/);
  await bob.getByRole('button', { name: /^Orders/ }).click();
  await expect(bob.getByRole('dialog')).toContainText(/Play the .* at my next turn/);
  await bob.keyboard.press('Escape');
  await cardOf(bob, card).press('Enter');
  await expect.poll(standing).toEqual([]);
  await expect(cardOf(bob, card)).not.toHaveAttribute('aria-pressed');
  await cardOf(bob, card).press('Enter');
  await expect.poll(standing).toEqual([{ type: 'play-ahead', card }]);

  await moveElsewhere(ann);
  await expect(cardOf(bob, card)).toHaveCount(0);
  expect((await truth(ann)).view.lastTrick.cards).toContain(card);
});

test('a deal’s last trick stays to be read, then its scores, and the game goes on by itself', async ({
  visitor,
}) => {
  const page = await visitor('Ann');
  await page.clock.install();
  const id = await sitDown([page], 'hearts', tableFor(1, { players: 4 }));
  await atStep(page, (await playUntil([page], id, ({ view }) => view.hand.length === 1)).seq);
  const [laid, pause] = [page.locator('[data-laid]'), page.locator('[data-pause]')];

  await pauseTime(page);
  await moveElsewhere(page);
  const { seq, view } = await afterBots([page]);
  await atStep(page, seq);
  await expect.poll(() => valuesOf(laid, 'laid')).toEqual(view.lastTrick.cards);
  await expect(page.getByRole('img', { name: /takes the trick/ })).toBeVisible();

  await page.clock.runFor(1500);
  await expect(laid).toHaveCount(0);
  await expect(pause.locator('td:last-child')).toHaveText(view.totals.map(String));
  await expect(page.locator('[data-card][data-legal]')).toHaveCount(13);

  await page.clock.runFor(9000);
  await expect(pause).toHaveCount(0);
  await expect(button(page, 'Pass right')).toBeVisible();
  await page.clock.resume();
  await button(page, 'Last trick').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(4);
});

test('on one device, each player passes unseen by the next', async ({ visitor }) => {
  const page = await visitor('Ann');
  const names = ['Ann', 'Bob', 'Cat', 'Dan'];
  const id = await sitDown([page], 'hearts', { seats: names.map((local) => ({ local })) });
  const cards = page.locator('[data-card]');

  for (const [seat, name] of names.entries()) {
    await expect(button(page, `${name} is ready`)).toBeVisible();
    await expect(page.locator('main')).not.toContainText(/passes the/);
    await expect(cards).toHaveCount(0);
    await button(page, `${name} is ready`).press('Enter');
    const { hand } = (await api(page, `GET /api/tables/${id}?seat=${seat}`)).view;
    await expect.poll(() => valuesOf(cards, 'card')).toEqual(hand);
    for (const card of hand.slice(0, 3)) await cardOf(page, card).press('Enter');
    await button(page, 'Pass left').press('Enter');
  }
  await expect.poll(async () => (await truth(page)).view.phase).toBe('playing');
});
