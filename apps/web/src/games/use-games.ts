import type { GameInfo } from '@turnstone/contracts';
import { useQuery } from '../data';

/** The server's games. Empty while loading. */
export function useGames(): GameInfo[] {
  // Every row of a list asks, and the answer changes only with an upgrade.
  return useQuery('GET /api/games', undefined, { revalidateIfStale: false }).data?.games ?? [];
}

export function useGame(gameId: string): GameInfo | undefined {
  return useGames().find(({ id }) => id === gameId);
}
