import type { GameInfo } from '@turnstone/contracts';
import { useQuery } from '../../data';

/** The server's games. Empty while loading. */
export function useGames(): GameInfo[] {
  return useQuery('GET /api/games').data?.games ?? [];
}
