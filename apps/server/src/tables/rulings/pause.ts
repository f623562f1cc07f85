import { conflict } from '../../problems/refused';
import type { Change, StartedTable } from '../table';
import { charged, withPause } from './course';

/** Stops the clocks and the bots at a table whose rules threw. */
export function pause(table: StartedTable, now: number): Change {
  return { deed: { type: 'pause' }, position: withPause(charged(table, now), true) };
}

export function resume(table: StartedTable, seat: number, now: number): Change {
  if (!table.position.course.paused) throw conflict('not-paused', 'this table is not paused');
  return { deed: { type: 'resume', seat }, position: withPause(charged(table, now), false) };
}
