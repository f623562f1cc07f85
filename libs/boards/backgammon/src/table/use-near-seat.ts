import type { Seat } from '@turnstone/engine';
import { useState } from 'react';
import type { Props } from './props';

/**
 * The seat at the bottom: the viewer's. Two who share a device become its viewer as their turns
 * come, and for them the board stays put, as a real one would.
 */
export function useNearSeat({ viewer, canAct, inPuzzle }: Props): Seat {
  const own = viewer === 'spectator' ? 0 : viewer;
  const [seen, setSeen] = useState({ viewer, near: own });
  if (seen.viewer !== viewer) setSeen({ viewer, near: canAct && !inPuzzle ? seen.near : own });
  return seen.near;
}
