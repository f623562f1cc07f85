import { api, expect, test } from './support/fixtures';
import {
  atStep,
  seqOf,
  sitDown,
  board,
  button,
  headline,
  isOver,
  play,
  playSteps,
  prompt,
  tableIdOf,
  truth,
} from './support/table';

async function openHotSeatForm(page, game) {
  await page.goto('/');
  await button(page.getByRole('region', { name: game }), 'New table').click();
  await page.getByLabel('This device').check();
}

async function start(page, names) {
  for (const [seat, name] of names.entries()) {
    await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  }
  await button(page, 'Start game').click();
}

const spelled = (card) => {
  const rank = card.slice(0, -1);
  const suit = { S: 'spades', H: 'hearts', C: 'clubs', D: 'diamonds' }[card.at(-1)];
  return `${{ A: 'ace', J: 'jack', Q: 'queen', K: 'king' }[rank] ?? rank} of ${suit}`;
};

test('both names are needed to start', async ({ visitor }) => {
  const page = await visitor();
  await openHotSeatForm(page, 'Up and Down');

  await start(page, ['Ann', '']);
  await expect(page.getByLabel('Name of player 2')).toBeFocused();
  await start(page, ['Ann', '   ']);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('A name needs');
  await expect(page).toHaveURL('/');
});

test('Up and Down keeps both hands out of the page until the next player is ready', async ({
  visitor,
}) => {
  const page = await visitor();
  await openHotSeatForm(page, 'Up and Down');
  const names = ['Ann', 'Bob'];
  await start(page, names);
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

  for (let turn = 0; !(await isOver(page)); turn++) {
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

  await expect(page.getByRole('dialog', { name: headline(await truth(page)) })).toBeVisible();
});

test('the second half of a double click doesn’t pass for the next player too', async ({
  visitor,
}) => {
  const page = await visitor('Ann');
  await sitDown([page], 'underlings', { seats: ['Ann', 'Bob', 'Cy'].map((local) => ({ local })) });
  const pass = page.locator('[data-legal=decline]');
  await play([page], { done: () => pass.isVisible() });
  const seq = await seqOf(page);

  // The server answers, and the next player's turn is on screen, between the two halves.
  await pass.click();
  await atStep(page, seq + 1);
  await expect(pass).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await expect(page.locator('[data-sending]')).toHaveCount(0);
  expect((await truth(page)).seq).toBe(seq + 1);
});

test('three people finish Underlings on one device, which follows the turn', async ({
  visitor,
}) => {
  const page = await visitor();
  await openHotSeatForm(page, 'Underlings of Underwing');
  await page.getByLabel('3', { exact: true }).check();
  await start(page, ['Ann', 'Bob', 'Cy']);

  await expect(prompt(page)).toBeVisible();
  await expect(page.locator('[data-ready]')).toHaveCount(0);
  await play([page]);

  const table = await truth(page);
  expect(table.course.seats.map(({ moved }) => moved)).toEqual([true, true, true]);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(prompt(page)).toHaveText(/wins|share the win|draw|Everybody loses/);
});
