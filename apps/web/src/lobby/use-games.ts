import type { GameInfo } from '@turnstone/contracts';
import { useEffect, useState } from 'react';
import { api } from '../site/server';

/** What the server says of its games, asked for whenever `online` turns true. */
export function useGames(online: boolean): GameInfo[] {
  const [games, setGames] = useState<GameInfo[]>([]);
  useEffect(() => {
    if (!online) return;
    // If this fails the site is away, which the page says, and it will come online again.
    api('GET /api/games').then(
      (list) => setGames(list.games),
      () => undefined,
    );
  }, [online]);
  return games;
}
