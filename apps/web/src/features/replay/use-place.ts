import { useEffect, useState } from 'react';
import { useSharedOrigin } from '../../data';
import type { Eyes, ReplaySource } from './replay-source';

/** Browsers refuse an address that changes too often. */
const SETTLE_MS = 300;

export interface Place {
  seq: number;
  eyes: Eyes;
  /** The move that a review would have made here. */
  better?: { type: string };
}

export type Go = (to: Partial<Place>) => void;

/** Where a replay stands. If it is `linkable`, that is in the page's address too. */
export function usePlace(
  { replay, seats }: ReplaySource,
  last: number,
  ownSeat: number | undefined,
  linkable: boolean,
) {
  const [wanted, setWanted] = useState((): Place => {
    const query = new URLSearchParams(linkable ? location.search : '');
    const eyes = [...seats.keys(), 'all' as const, 'spectator' as const].find(
      (one) => String(one) === query.get('as'),
    );
    return {
      seq: Math.trunc(Number(query.get('step'))) || (replay ? 1 : last),
      eyes: eyes ?? ownSeat ?? 'all',
    };
  });
  const place = {
    ...wanted,
    seq: Math.max(1, Math.min(last, wanted.seq)),
    eyes: replay ? wanted.eyes : 'spectator',
  };

  const path = `${location.pathname}?step=${place.seq}&as=${place.eyes}`;
  useEffect(() => {
    const timer = linkable
      ? setTimeout(() => history.replaceState(null, '', path), SETTLE_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [path, linkable]);

  const go: Go = (to) => setWanted(({ seq, eyes }) => ({ seq, eyes, ...to }));
  return { place, go, link: useSharedOrigin() + path };
}
