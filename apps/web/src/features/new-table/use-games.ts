import type { GameInfo } from '@turnstone/contracts';
import { api, useLoaded } from '../../data';

const load = () => api('GET /api/games');

/** What the server says of its games. There are none until it has. */
export function useGames(): GameInfo[] {
  return useLoaded(load).value?.games ?? [];
}
