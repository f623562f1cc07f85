import { conflict } from '@turnstone/contracts';
import { beforeTheDeal, charged, ended, withPause } from './course';
import { start } from './moves';
import { stateOf, type Branch, type Change, type StartedTable, type TableBase } from './table';

/** Stops the clocks and the bots at a table whose rules threw. */
export function pause(table: StartedTable, now: number): Change {
  return { deed: { type: 'pause' }, position: withPause(charged(table, now), true) };
}

/** A table whose rules threw in their set-up. It has no step: its first is the deal, or its end. */
export function pausedAtTheDeal(table: TableBase): StartedTable {
  return { ...table, seq: 0, position: withPause(beforeTheDeal(table, 0), true) };
}

export function resume(
  table: StartedTable,
  by: number | 'admin',
  branch: Branch | null,
  now: number,
): Change {
  mustBePaused(table);
  if (table.seq === 0) return start(table, branch, now);
  const position = withPause(charged(table, now), false);
  return {
    deed: by === 'admin' ? { type: 'admin-resume' } : { type: 'resume', seat: by },
    position: { ...position, state: stateOf(table), stateVersion: table.game.stateVersion },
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
