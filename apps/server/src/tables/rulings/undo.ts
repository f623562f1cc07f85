import { at } from '@turnstone/engine';
import { conflict } from '../../problems/refused';
import type { Change, Position, StartedTable } from '../table';
import { withSeats, withUndo } from './course';
import { decisionsAt } from './moves';

/** The step that a seat's undo goes back to. */
export function undoTarget({ position }: StartedTable, seat: number): number {
  const target = position.undoSteps.at(-1);
  if (target !== undefined && position.course.undoableBy === seat) return target;
  throw conflict(
    'nothing-to-undo',
    'a step can be taken back only until something is revealed or someone else acts',
  );
}

/**
 * Brings back the state of `earlier`, as a new step. The clocks go back with it, so all the time
 * since then is the undoer's, and the increment is lost. Chance has not moved in between.
 */
export function undo(table: StartedTable, seat: number, earlier: Position): Change {
  const { state, course, reprieved } = earlier;
  const restored = withSeats(
    {
      ...table.position,
      ...(reprieved && { reprieved }),
      state,
      decisions: decisionsAt(table, state, seat),
      course: { ...table.position.course, since: course.since },
    },
    (_, other) => ({ timeLeft: at(course.seats, other).timeLeft }),
  );
  const position = withUndo(restored, seat, table.position.undoSteps.slice(0, -1));
  return { deed: { type: 'undo', seat }, position };
}
