import { LiveEvent } from '@turnstone/client';
import { useCallback, useEffect } from 'react';
import { connection, useLive } from '../../data';

/** Follows an event. Undefined until mounted. */
export function useEvent(id: string) {
  const followed = useLive(useCallback(() => new LiveEvent(connection(), id), [id]));
  const live = followed?.live;

  // A phone may have missed changes while it slept.
  useEffect(() => {
    const check = () => {
      if (!document.hidden) void live?.sync();
    };
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, [live]);

  return followed;
}
