import type { Mistake } from '@turnstone/contracts';
import { useEffect, useState } from 'react';
import { useSharedOrigin } from '../../data';
import type { Perspective, ReplaySource } from './replay-source';

/** Debounces `history.replaceState`, which browsers rate-limit. */
const DEBOUNCE_MS = 300;

export interface Cursor {
  seq: number;
  perspective: Perspective;
  /** The move that a review would have made here. */
  better?: { type: string };
  /** The finding whose position is being tried again. */
  puzzle?: Mistake;
}

export type GoTo = (to: Partial<Cursor>) => void;

/** A replay's current step and perspective. If `linkable`, they are kept in the URL too. */
export function useCursor(
  { replay, seats }: ReplaySource,
  last: number,
  ownSeat: number | undefined,
  linkable: boolean,
) {
  const [wanted, setWanted] = useState((): Cursor => {
    const query = new URLSearchParams(linkable ? location.search : '');
    const perspective = [...seats.keys(), 'all' as const, 'spectator' as const].find(
      (one) => String(one) === query.get('as'),
    );
    return {
      seq: Math.trunc(Number(query.get('step'))) || (replay ? 1 : last),
      perspective: perspective ?? ownSeat ?? 'all',
    };
  });
  const cursor = {
    ...wanted,
    seq: Math.max(1, Math.min(last, wanted.seq)),
    perspective: replay ? wanted.perspective : 'spectator',
  };

  const path = `${location.pathname}?step=${cursor.seq}&as=${cursor.perspective}`;
  useEffect(() => {
    const timer = linkable
      ? setTimeout(() => history.replaceState(null, '', path), DEBOUNCE_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [path, linkable]);

  const goTo: GoTo = (to) => setWanted(({ seq, perspective }) => ({ seq, perspective, ...to }));
  return { cursor, goTo, link: useSharedOrigin() + path };
}
