import { LiveTable, type TableState } from '@turnstone/client';
import { useCallback, useEffect } from 'react';
import { connection, useLive, useSnapshot } from '../../data';

interface Followed {
  /** Absent until the server's drawing has been taken over. */
  live?: LiveTable;
  state?: TableState;
  /** Whether it is still the table of that drawing, which the socket has yet to confirm. */
  isStale?: boolean;
}

/** A table, kept up to date. */
export function useTable(id: string, onTv: boolean): Followed {
  const snapshot = useSnapshot();
  const drawn = snapshot?.watched?.table.id === id ? snapshot.watched : undefined;
  const followed = useLive(
    useCallback(
      () => new LiveTable(connection(), id, onTv ? 'onlooker' : undefined, drawn),
      [id, onTv, drawn],
    ),
  );

  // A phone may have missed steps while it slept.
  const live = followed?.live;
  useEffect(() => {
    const check = () => void live?.heartbeat();
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, [live]);

  if (!snapshot || !drawn) return followed ?? {};
  const state = followed?.state ?? { ...drawn, skew: drawn.table.now - snapshot.takenAt };
  return { live, state, isStale: state.table === drawn.table };
}
