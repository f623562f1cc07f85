import { conflict, isAloneWithBots, Refused, type Pace } from '@turnstone/contracts';
import { at, sameJson, type Typed } from '@turnstone/engine';
import { withoutUndo, withUndo } from './course';
import { move } from './moves';
import { stateOf, type Change, type Instructions, type StartedTable } from './table';

/** How much of the site's usual pause the bots take. */
const PAUSE_AT: Record<Pace, number> = { slow: 2.5, normal: 1, fast: 0.15 };

export const pausePerMove = ({ instructions }: StartedTable, usualMs: number) =>
  Math.round(usualMs * PAUSE_AT[instructions?.pace ?? 'normal']);

/** A shorter pause shortens thinking too. Otherwise a quick move would give away that it was forced. */
export const thinkingShare = ({ instructions }: StartedTable) =>
  Math.min(1, PAUSE_AT[instructions?.pace ?? 'normal']);

export function choosePace(table: StartedTable, pace: Pace): Instructions {
  if (isAloneWithBots(table)) return { ...table.instructions, pace };
  throw conflict(
    'not-alone-with-bots',
    'only someone who plays against bots alone sets their pace',
  );
}

/** Someone alone with bots can still undo after it, unless it drew or revealed something. */
export function botMove(table: StartedTable, seat: number, action: Typed, now: number): Change {
  const change = offeredMove(table, seat, action, now);
  if (at(table.seats, seat).kind !== 'bot') {
    return {
      ...change,
      deed: { type: 'move', seat, action, byStandIn: true },
      position: withoutUndo(change.position),
    };
  }
  const { course, undoSteps } = table.position;
  const keepsUndo =
    isAloneWithBots(table) &&
    change.position.course.undoableBy === seat &&
    course.undoableBy !== null &&
    knowsAllThat(table, course.undoableBy, seat);
  return {
    ...change,
    position: withUndo(change.position, course.undoableBy, keepsUndo ? undoSteps : []),
  };
}

/** Whether one seat knows all that another does. If not, the other's move may give a secret away. */
function knowsAllThat(table: StartedTable, seat: number, other: number): boolean {
  const state = stateOf(table);
  return sameJson(table.game.view(state, seat), table.game.view(state, other));
}

/** The rules offered this action, so refusing it is their fault, and pauses the table. */
function offeredMove(table: StartedTable, seat: number, action: Typed, now: number): Change {
  try {
    return move(table, seat, action, now);
  } catch (error) {
    throw error instanceof Refused
      ? new Error('An offered action was refused', { cause: error })
      : error;
  }
}
