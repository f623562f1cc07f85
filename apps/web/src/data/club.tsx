import type { Club } from '@turnstone/contracts';
import type { ReactNode } from 'react';
import { requiredContext } from './required-context';

/** The club whose site this is. It is known from the first paint. */
const [Context, useClub] = requiredContext<Club>('Club');
export { useClub };

export function ClubProvider({ initial, children }: { initial: Club; children: ReactNode }) {
  return <Context value={initial}>{children}</Context>;
}
