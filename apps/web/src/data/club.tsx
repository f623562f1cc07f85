import type { Club } from '@turnstone/contracts';
import { useEffect, useState, type ReactNode } from 'react';
import { onClubChange } from './connection';
import { requiredContext } from './required-context';

/** The club whose site this is. It is known from the first paint, and follows an admin's changes. */
const [Context, useClub] = requiredContext<Club>('Club');
export { useClub };

export function ClubProvider({ initial, children }: { initial: Club; children: ReactNode }) {
  const [club, setClub] = useState(initial);
  useEffect(() => onClubChange(setClub), []);
  return <Context value={club}>{children}</Context>;
}
