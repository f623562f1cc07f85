import { useEffect } from 'react';
import type { TableContext } from './table-context';

/**
 * Passes the device round when several seats share it. In a game with secret hands the page goes
 * back to a spectator's view between turns, so no hand is in it until `nextPlayer` is ready.
 */
export function useHotSeat({ live, table, kit, own }: TableContext) {
  const { viewer, toAct, seats } = table;
  const shared = own.length > 1 || own.some((seat) => seats[seat]?.kind === 'local');
  const viewerActs = viewer !== 'spectator' && toAct.includes(viewer) && own.includes(viewer);
  const next = shared && !viewerActs ? own.find((seat) => toAct.includes(seat)) : undefined;
  const curtained = kit.hidesHands && next !== undefined;

  const wanted = curtained ? 'spectator' : (next ?? viewer);
  useEffect(() => {
    if (wanted !== viewer) void live?.lookThrough(wanted);
  }, [live, wanted, viewer]);

  return {
    nextPlayer: curtained ? next : undefined,
    /** The log is still the last player's, and may name their cards. */
    logIsPrivate: curtained && viewer !== 'spectator',
  };
}
