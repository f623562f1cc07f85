import { mostAppealing, seededRandom } from '@turnstone/engine';
import { underlings } from '@turnstone/underlings';
import { setTimeout } from 'node:timers/promises';
import { api, expect } from '../../support/fixtures';
import { seat, truth } from '../../support/table';

/** What the game's own rule of thumb would play. */
export function likeliest(view, random) {
  const state = underlings.imagine(view, random);
  return mostAppealing(underlings, state, view.decision.seat, random);
}

/** Plays with purpose against bots until the player's view is `wanted`, and opens the table. */
export async function openWhen(page, players, wanted) {
  const seats = ['me', ...Array(players - 1).fill('bot:easy')];
  const id = await seat([page], 'underlings', { seats });
  const random = seededRandom(1);
  for (;;) {
    const { result, decision, view } = await truth(page, id);
    if (result) throw new Error('The game ended before that position');
    if (decision && wanted(view)) {
      await page.goto(`/t/${id}`);
      await expect(page.locator('[data-legal]').first()).toBeVisible();
      return view;
    }
    if (decision) {
      const action = likeliest(view, random);
      const move = { commandId: decision.id, decisionId: decision.id, action };
      await api(page, `POST /api/tables/${id}/moves`, move);
    } else await setTimeout(10);
  }
}
