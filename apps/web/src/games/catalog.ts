import type { Listing } from '@turnstone/ui';
import { createContext, use } from 'react';
import { useClub } from '../data';
import { listingOf } from './listings';

/** The layout reads the catalog on the server, so that a page loads none of its rules. */
export const CatalogIds = createContext<readonly string[]>([]);

/** The games of the catalog that have a board, in the catalog's order. */
export function useBoards(): Listing[] {
  return use(CatalogIds).flatMap((id) => listingOf(id) ?? []);
}

/** Those of them that the club offers for anything new. */
export function useOfferedBoards(): Listing[] {
  const { games } = useClub();
  return useBoards().filter(({ id }) => games.includes(id));
}
