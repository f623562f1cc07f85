import { seededRandom } from '@turnstone/engine';
import { setTimeout } from 'node:timers/promises';
import { api } from './fixtures';
import { anyMove } from './table';

/** Plays seeded moves over HTTP, to the player's first turn from step `last` on, or to the end. */
export async function playAgainstBots(player, id, last = Infinity) {
  const random = seededRandom(1);
  for (;;) {
    const { seq, result, decision } = await api(player, `GET /api/tables/${id}`);
    if (result || (decision && seq >= last)) return;
    if (decision) {
      const action = anyMove(decision, random);
      const move = { commandId: decision.id, decisionId: decision.id, action };
      await api(player, `POST /api/tables/${id}/moves`, move);
    } else await setTimeout(10);
  }
}
