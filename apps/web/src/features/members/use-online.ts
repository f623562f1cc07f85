import { limits } from '@turnstone/contracts';
import { api, useFetch, useSession } from '../../data';

/** Who else is online. It asks again while the page is in view, since nothing is pushed. */
export function useOnline(refreshInterval: number, most: number = limits.onlineListed) {
  const { user } = useSession();
  return useFetch(
    user === undefined ? null : ['online', most, user?.id],
    () => api('GET /api/online', { params: { most } }),
    { refreshInterval, revalidateOnFocus: true },
  );
}
