import { button } from './table';

export async function openHotSeatForm(page, game) {
  await page.goto('/');
  await button(page.getByRole('region', { name: game }), 'New table').click();
  await page.getByLabel('This device').check();
}

export async function startHotSeat(page, names) {
  for (const [seat, name] of names.entries()) {
    await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  }
  await button(page, 'Start game').click();
}
