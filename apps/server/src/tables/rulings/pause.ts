import { conflict } from '../../problems/refused';
import type { Change, StartedTable } from '../table';
import { charged, ended, withPause } from './course';

/** Stops the clocks and the bots at a table whose rules threw. */
export function pause(table: StartedTable, now: number): Change {
  return { deed: { type: 'pause' }, position: withPause(charged(table, now), true) };
}

export function resume(table: StartedTable, by: number | 'admin', now: number): Change {
  mustBePaused(table);
  return {
    deed: by === 'admin' ? { type: 'admin-resume' } : { type: 'resume', seat: by },
    position: withPause(charged(table, now), false),
  };
}

/** An admin's way out of a fault that stays. */
export function giveUp(table: StartedTable): Change {
  mustBePaused(table);
  return { deed: { type: 'admin-abort' }, position: ended(table.position, { kind: 'aborted' }) };
}

function mustBePaused({ position }: StartedTable): void {
  if (!position.course.paused) throw conflict('not-paused', 'this table is not paused');
}
