import { difference } from './json';

export function demand(holds: boolean, complaint: string): void {
  if (!holds) throw new Error(complaint);
}

/** For a check that answers with what it found wrong. */
export function demandNo(fault: string | undefined, introduction = ''): void {
  if (fault !== undefined) throw new Error(introduction + fault);
}

export function demandSame(one: unknown, other: unknown, complaint: string): void {
  demandNo(difference(one, other), `${complaint}, at `);
}
