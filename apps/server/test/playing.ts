import type { LiveTable } from '@turnstone/client';
import type { TableWithDecision } from '@turnstone/contracts';
import { pick, seededRandom } from '@turnstone/engine';
import { randomUUID } from 'node:crypto';
import type { Person } from './person';

interface Playing {
  /** Stops before the game's end, at the first table that passes. */
  until?: (table: TableWithDecision) => boolean;
  /** Makes the bots move, when no person is to act. */
  bots?: () => Promise<void>;
}

/** Plays seeded random moves over HTTP, for whichever of `people` is to act. */
export async function playOn(id: string, people: Person[], { until, bots }: Playing = {}) {
  const random = seededRandom(1);
  for (let table = await people[0].look(id); ;) {
    if (table.status === 'finished' || until?.(table)) return table;
    const [seat] = table.toAct;
    const holder = table.seats[seat];
    const player = people.find((person) => 'playerId' in holder && holder.playerId === person.id);
    if (!player) await bots?.();
    else if (table.decision && table.viewer === seat) {
      const action = pick(table.decision.actions, random);
      await player.send(id, { commandId: randomUUID(), decisionId: table.decision.id, action });
    }
    table = await (player ?? people[0]).look(id, player && seat);
  }
}

/** The table in a tab, once that has got as far as step `seq`. */
export async function caughtUp(live: LiveTable, seq: number) {
  const { table } = await live.until(({ table }) => table && table.seq >= seq);
  return table;
}
