import { useNow } from 'next-intl';
import { useState } from 'react';
import { useConnectionState } from '../site/use-live';
import type { Sitting } from './sitting';

/** The server's time, ticking. It stands still while the server is out of reach, as it may be down. */
export function useSiteTime({ skew, problem, table }: Sitting, tickMs: number): number {
  const reachable = useConnectionState()?.status === 'online' && !problem;
  const ticking = useNow({ updateInterval: table.result ? undefined : tickMs }).getTime() + skew;
  const [shown, setShown] = useState(ticking);
  if (reachable && shown !== ticking) setShown(ticking);
  return shown;
}
