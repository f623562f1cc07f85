import type { Listing } from '@turnstone/ui';
import { listingModules } from './listing-modules';

/** The listing of every library in libs/boards, under whatever name it is exported. */
export const boards: readonly Listing[] = listingModules
  .flatMap((exported): unknown[] => Object.values(exported))
  .filter((value): value is Listing => value instanceof Object && 'kit' in value);
