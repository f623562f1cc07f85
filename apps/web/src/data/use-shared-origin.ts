import { api } from './connection';
import { useLoaded } from './use-loaded';

const load = () => api('GET /api/address');

/** Where other devices find the site, which its host may have opened as localhost. */
export function useSharedOrigin(): string {
  return useLoaded(load).value?.address ?? location.origin;
}
