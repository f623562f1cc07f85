import type { TrickView } from '@turnstone/cards';
import type { Typed } from '@turnstone/engine';
import { useState } from 'react';

/** Whether a deal ended in `events`, and the viewer has not moved since. */
export function isBetweenDeals({ seat, phase }: TrickView, events: readonly Typed[]): boolean {
  const scored = events.findLastIndex(({ type }) => type === 'scored');
  const isOwn = (event: Typed) => 'seat' in event && event.seat === seat;
  return scored >= 0 && phase !== 'over' && !events.slice(scored).some(isOwn);
}

/** The pause between deals is the table's alone: the game goes on, and so may the viewer. */
export function usePause(view: TrickView, events: readonly Typed[]) {
  const deal = isBetweenDeals(view, events) ? view.deal : undefined;
  const [seen, setSeen] = useState<number>();
  // A replay may come by again.
  if (seen !== undefined && view.deal !== seen) setSeen(undefined);

  return { isPaused: deal !== undefined && deal !== seen, goOn: () => setSeen(deal) };
}
