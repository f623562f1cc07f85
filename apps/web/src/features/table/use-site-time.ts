import { useState } from 'react';
import { useTime } from '../../data';
import type { TableContext } from './table-context';

/**
 * Site time, updated every `tickMs`. It pauses only while the server reports `unavailable`: a
 * server that is merely unreachable most likely keeps its clocks running.
 */
export function useSiteTime({ skew, problem, table }: TableContext, tickMs: number): number {
  const ticking = useTime(table.result ? undefined : tickMs) + skew;
  const [shown, setShown] = useState(ticking);
  if (problem?.code !== 'unavailable' && shown !== ticking) setShown(ticking);
  return shown;
}
