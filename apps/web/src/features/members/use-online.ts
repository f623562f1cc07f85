import { limits, type Online } from '@turnstone/contracts';
import { useCallback } from 'react';
import { api, useFetch, useSession } from '../../data';

/** With more than this many online, each asks less often, so that together they ask no more. */
const CROWD = 200;

/** Who else is online. It asks again while the page is in view, since nothing is pushed. */
export function useOnline(everyMs: number, most: number = limits.onlineListed) {
  const { user } = useSession();
  const refreshInterval = useCallback(
    (online?: Online) => everyMs * Math.max(1, (online?.count ?? 0) / CROWD),
    [everyMs],
  );
  return useFetch(
    user === undefined ? null : ['online', most, user?.id],
    () => api('GET /api/online', { params: { most } }),
    { refreshInterval, revalidateOnFocus: true },
  );
}
