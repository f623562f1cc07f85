import type { GameInfo } from '@turnstone/contracts';
import type { Listing } from '@turnstone/ui';
import { useMemo, type ReactNode } from 'react';
import { requiredContext, useClub } from '../data';
import { listingOf } from './listings';

const [Context, useCatalog] = requiredContext<{ games: GameInfo[]; boards: Listing[] }>('Catalog');

/**
 * The server's games come with every page, since only an upgrade changes them. It also puts the listings
 * into the layout's script. So each board is built once for all pages, which `Preload` relies on.
 */
export function CatalogProvider({ games, children }: { games: GameInfo[]; children: ReactNode }) {
  const catalog = useMemo(
    () => ({ games, boards: games.flatMap(({ id }) => listingOf(id) ?? []) }),
    [games],
  );
  return <Context value={catalog}>{children}</Context>;
}

export function useGames(): GameInfo[] {
  return useCatalog().games;
}

export function useGame(gameId: string): GameInfo | undefined {
  return useGames().find(({ id }) => id === gameId);
}

/** The games of the catalog that have a board, in the catalog's order. */
export function useBoards(): Listing[] {
  return useCatalog().boards;
}

/** Those of them that the club offers for anything new. */
export function useOfferedBoards(): Listing[] {
  const { games } = useClub();
  return useBoards().filter(({ id }) => games.includes(id));
}
