import type { Listing } from '@turnstone/ui';
import { createContext, use } from 'react';
import { listingOf } from './listings';

/** The layout reads the catalog on the server, so that a page loads none of its rules. */
export const CatalogIds = createContext<readonly string[]>([]);

/** The games of the catalog that have a board, in the catalog's order. */
export function useBoards(): Listing[] {
  return use(CatalogIds).flatMap((id) => listingOf(id) ?? []);
}
