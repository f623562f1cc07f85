import { pick, seededRandom } from '@turnstone/engine';
import { api } from './fixtures';
import { button, tableIdOf, truth } from './table';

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

/** Plays every seat over HTTP to the end. The page is away meanwhile, so as not to draw each step. */
export async function finishHotSeat(page) {
  const [id, random] = [tableIdOf(page), seededRandom(1)];
  await page.goto('/missing');
  for (let { toAct } = await truth(page, id); toAct.length > 0; { toAct } = await truth(page, id)) {
    const { decision } = await api(page, `GET /api/tables/${id}?seat=${toAct[0]}`);
    const move = {
      commandId: decision.id,
      decisionId: decision.id,
      action: pick(decision.actions, random),
    };
    await api(page, `POST /api/tables/${id}/moves`, move);
  }
  await page.goto(`/t/${id}`);
}
