import type { ReactNode } from 'react';
import { type Coat, ivory } from '../palette';

/** A legendary dragon's own picture. Its coat is picked by eye from its recipe. */
export interface Portrait {
  /** The colour of the medallion behind it. */
  sky: string;
  coat: Coat;
  draw: (coat: Coat) => ReactNode;
}

export function dress(
  hide: string,
  wing: string,
  crest: string,
  horn = ivory,
  belly = ivory,
): Coat {
  return { hide, wing, crest, horn, belly };
}
