import { useNow } from 'next-intl';
import { useState } from 'react';
import type { TableContext } from './table-context';

/**
 * The server's time, ticking. It stands still only if the server has said that it can take no moves:
 * while it is merely out of reach, its clocks most likely run on.
 */
export function useSiteTime({ skew, problem, table }: TableContext, tickMs: number): number {
  const ticking = useNow({ updateInterval: table.result ? undefined : tickMs }).getTime() + skew;
  const [shown, setShown] = useState(ticking);
  if (problem?.code !== 'unavailable' && shown !== ticking) setShown(ticking);
  return shown;
}
