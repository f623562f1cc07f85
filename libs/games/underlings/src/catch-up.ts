import type { Seat } from '@turnstone/engine';
import type { RuleContext } from './events';
import { gainHandler } from './handlers';
import { playerAt } from './players';
import { pointsOf } from './scoring';
import type { State } from './state';

/** On first reaching `points`, a player with fewer than `handlers` gains one. */
export const CATCH_UPS = [
  { points: 12, handlers: 3 },
  { points: 25, handlers: 4 },
] as const;

export function catchUp(state: State, seat: Seat, table: RuleContext): void {
  const player = playerAt(state, seat);
  for (const { points, handlers } of CATCH_UPS.slice(player.catchUps)) {
    if (pointsOf(player) < points) return;
    player.catchUps++;
    if (player.handlers.length < handlers) gainHandler(state, seat, 'catch-up', table);
  }
}
