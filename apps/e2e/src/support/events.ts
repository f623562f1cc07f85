import { api, expect } from './fixtures';
import { button } from './table';

export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();

export const eventIdOf = (page) => new URL(page.url()).pathname.split('/')[2];

/** The event as the server has it. */
export const eventOf = (page, id) => api(page, `GET /api/events/${id}`);

/** Opens the form for a new event, and gives it a name and a game. */
export async function planEvent(page, name, game) {
  await page.goto('/events');
  await button(page, 'New event').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await choose(page, game);
}

/** Sends that form, and returns the event's id. */
export async function createEvent(page) {
  await button(page, 'Create event').click();
  await expect(page.getByRole('heading', { name: 'Open to join' })).toBeVisible();
  return eventIdOf(page);
}

/** Presses a button, and then the one in the dialog that it opens, with `fill` in between. */
export async function confirm(page, opener, confirmer = opener, fill = async () => undefined) {
  await button(page, opener).click();
  const dialog = page.getByRole('dialog');
  await fill(dialog);
  await button(dialog, confirmer).click();
  await expect(dialog).toHaveCount(0);
}

/** The texts of a table's cells, row by row, without its head. */
export const cellsIn = (place) =>
  place
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [...cells].map((cell) => cell.innerText.replace(/\s+/g, ' ').trim())),
    );
