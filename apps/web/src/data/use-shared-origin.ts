import { useIsHydrated } from '@turnstone/ui';
import { useQuery } from './use-query';

/**
 * The site's address for other devices, since its host may have opened it as localhost. It is empty
 * in the first HTML.
 */
export function useSharedOrigin(): string {
  const isHydrated = useIsHydrated();
  return useQuery('GET /api/address').data?.address ?? (isHydrated ? location.origin : '');
}
