import type { Event } from '@turnstone/backgammon';
import { useEffect, useState } from 'react';
import type { Props } from './props';

const SHOWN_MS = 6000;

export type Ending = Extract<Event, { type: 'game-won' }>;

/**
 * The end of the last game, for as long as the board dwells on it. The next one has begun by then,
 * so the viewer may go on at once.
 */
export function useEnding({ view, viewer, canAct, over, step, recent, suggested }: Props) {
  const events = recent ?? step.events;
  const last = events.findLast((event) => event.type === 'game-won');
  const plays = events
    .slice(last && events.indexOf(last))
    .filter((event) => event.type === 'played');
  const games = view.results.length;
  // Somebody who arrives well into a game isn't shown the one before.
  const [seen, setSeen] = useState(plays.length > 1 ? games : undefined);
  // A replay may come by again.
  if (seen !== undefined && seen !== games) setSeen(undefined);
  if (suggested && seen !== games) setSeen(games);

  const hasGoneOn =
    seen === games || suggested !== undefined || plays.some(({ seat }) => seat === viewer);
  const ending = over || view.phase === 'over' || hasGoneOn ? undefined : last;
  // With a decision to make, a tap for "Next game" could land on the Double that replaced it.
  const isPassing = ending !== undefined && !canAct;
  useEffect(() => {
    const timer = isPassing ? setTimeout(() => setSeen(games), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPassing, games]);

  return { ending, goOn: () => setSeen(games) };
}
