import type { GameInfo } from '@turnstone/contracts';
import { useQuery } from '../../data';

/** What the server says of its games. There are none until it has. */
export function useGames(): GameInfo[] {
  return useQuery('GET /api/games').data?.games ?? [];
}
