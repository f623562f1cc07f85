import { useQuery } from './use-query';

/** The site's address for other devices, since its host may have opened it as localhost. */
export function useSharedOrigin(): string {
  return useQuery('GET /api/address').data?.address ?? location.origin;
}
