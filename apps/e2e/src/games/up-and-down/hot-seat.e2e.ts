import { setTimeout } from 'node:timers/promises';
import { api, expect, test } from '../../support/fixtures';
import { finishHotSeat, openHotSeatForm, startHotSeat } from '../../support/hot-seat';
import {
  atStep,
  board,
  button,
  headline,
  playSteps,
  sitDown,
  tableIdOf,
  truth,
} from '../../support/table';
import { phoneOf, tapTwice } from '../../support/taps';

const spelled = (card) => {
  const rank = card.slice(0, -1);
  const suit = { S: 'spades', H: 'hearts', C: 'clubs', D: 'diamonds' }[card.at(-1)];
  return `${{ A: 'ace', J: 'jack', Q: 'queen', K: 'king' }[rank] ?? rank} of ${suit}`;
};

test('Up and Down keeps both hands out of the page until the next player is ready', async ({
  visitor,
}) => {
  const page = await visitor();
  await openHotSeatForm(page, 'Up and Down');
  const names = ['Ann', 'Bob'];
  await startHotSeat(page, names);
  await expect(board(page)).toBeVisible();
  const handOf = async (seat) =>
    (await api(page, `GET /api/tables/${tableIdOf(page)}?seat=${seat}`)).view.hand;
  const expectHidden = async (cards) => {
    const html = await page.locator('main').innerHTML();
    for (const card of cards) {
      expect(html).not.toContain(`data-card="${card}"`);
      expect(html).not.toMatch(new RegExp(`\\b${spelled(card)}`));
    }
  };

  for (let turn = 0; turn < 12; turn++) {
    // A reload must not be a way round the screen.
    if (turn === 3) await page.reload();
    const [seat] = (await truth(page)).toAct;
    await expect(page.getByRole('heading', { name: `Next player: ${names[seat]}` })).toBeVisible();
    const [own, other] = [await handOf(seat), await handOf(1 - seat)];
    // Nor must one key press too many.
    await page.keyboard.press('Enter');
    await expectHidden([...own, ...other]);

    await button(page, `${names[seat]} is ready`).click();
    await expect(page.locator('[data-legal]').first()).toBeVisible();
    for (const card of own) await expect(page.locator(`[data-card="${card}"]`)).toBeAttached();
    await expectHidden(other);
    await playSteps([page], 1, { seed: turn });
  }

  await finishHotSeat(page);
  await expect(page.getByRole('dialog', { name: headline(await truth(page)) })).toBeVisible();
});

test('a second tap on a card does not show the next player’s hand', async ({ visitor }) => {
  const page = await phoneOf(visitor, 'Ann');
  await sitDown([page], 'up-and-down', { seats: [{ local: 'Ann' }, { local: 'Bob' }] });
  const [ready, card] = [page.locator('[data-ready]'), page.locator('[data-legal]').first()];
  await ready.click();

  await tapTwice(page, card, async () => {
    await atStep(page, 2);
    // For the browser too, which then counts it as a tap of its own.
    await Promise.all([page.clock.runFor(780), setTimeout(780)]);
    await expect(ready).toBeVisible();
  });

  await ready.click();
  await expect(card).toBeVisible();
});
