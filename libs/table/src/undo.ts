import { conflict } from '@turnstone/contracts';
import { at } from '@turnstone/engine';
import { charged, withSeats, withUndo } from './course';
import { decisionsAt } from './moves';
import { stateOf, type Change, type Position, type StartedTable } from './table';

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
 * Brings back the state of `earlier`, as a new step. All the time from then until the undo was heard
 * is the undoer's, and the increment is lost. Chance has not moved in between.
 */
export function undo(
  table: StartedTable,
  seat: number,
  earlier: Position,
  { now, heardAt }: { now: number; heardAt: number },
): Change {
  const { course, reprieved, spent } = earlier;
  const state = stateOf({ game: table.game, position: earlier });
  const rewound = withSeats(
    {
      ...table.position,
      ...(reprieved && { reprieved }),
      state,
      spent,
      decisions: decisionsAt(table, state, seat),
      course: { ...table.position.course, since: course.since },
    },
    (_, other) => {
      const { timeLeft, turnTime } = at(course.seats, other);
      return { timeLeft, turnTime };
    },
  );
  // With a round trip credited, moving and undoing could hold a game up at no cost.
  const restored = charged({ ...table, position: rewound }, now, { seat, heardAt, roundTrip: 0 });
  const position = withUndo(restored, seat, table.position.undoSteps.slice(0, -1));
  return { deed: { type: 'undo', seat }, position };
}
