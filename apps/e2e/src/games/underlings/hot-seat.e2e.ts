import { expect, test } from '../../support/fixtures';
import { finishHotSeat, openHotSeatForm, startHotSeat } from '../../support/hot-seat';
import { atStep, play, playSteps, prompt, seqOf, sitDown, truth } from '../../support/table';
import { phoneOf, tapTwice } from '../../support/taps';

test('three people play Underlings on one device, which follows the turn', async ({ visitor }) => {
  const page = await visitor();
  await openHotSeatForm(page, 'Underlings of Underwing');
  await page.getByLabel('3', { exact: true }).check();
  await startHotSeat(page, ['Ann', 'Bob', 'Cy']);

  await expect(prompt(page)).toBeVisible();
  await expect(page.locator('[data-ready]')).toHaveCount(0);
  await playSteps([page], 40);

  const table = await truth(page);
  expect(table.course.seats.map(({ moved }) => moved)).toEqual([true, true, true]);
  await finishHotSeat(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(prompt(page)).toHaveText(/wins|share the win|draw|Everybody loses/);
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

test('a second tap on an egg spends nothing, and Back closes its sheet', async ({ visitor }) => {
  const page = await phoneOf(visitor, 'Ann');
  await sitDown([page], 'underlings', { seats: [{ local: 'Ann' }, { local: 'Bob' }] });
  const egg = page.locator('[data-legal=open]').first();
  await play([page], { done: () => egg.isVisible() });
  const [seq, address] = [await seqOf(page), page.url()];
  const sheet = page.getByRole('dialog');

  await tapTwice(page, egg, () => expect(sheet).toBeVisible());

  await expect(sheet).toBeVisible();
  await page.goBack();
  await expect(sheet).toHaveCount(0);
  expect([page.url(), (await truth(page)).seq]).toEqual([address, seq]);
});
