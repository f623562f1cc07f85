import {
  DAY_MS,
  delayOf,
  elapsed,
  isThinking,
  type Clock,
  type Course,
  type Link,
  type Result,
} from '@turnstone/contracts';
import { at } from '@turnstone/engine';
import { timed, type Position, type StartedTable, type TableBase } from './table';

/** The version of a state that was never set up. */
export const UNDEALT = 0;

export type SeatCourse = Course['seats'][number];

function startingTime(clock: Clock): number | null {
  switch (clock.kind) {
    case 'none':
      return null;
    case 'live':
      return clock.bankSeconds * 1000;
    case 'correspondence':
      return clock.days * DAY_MS;
  }
}

/** Full clocks, and no state that any rules can read. */
export function beforeTheDeal({ seats, clock }: TableBase, now: number): Position {
  const standing = {
    timeLeft: startingTime(clock),
    moved: false,
    standIn: null,
    resigned: false,
    wantsToEnd: false,
  };
  return {
    stateVersion: UNDEALT,
    state: {},
    drawn: 0,
    decisions: seats.map(() => null),
    course: { since: now, paused: false, undoableBy: null, seats: seats.map(() => standing) },
    undoSteps: [],
    resignations: [],
    result: null,
  };
}

/** A live clock gains its increment, and a correspondence clock starts afresh. */
export function timeAfterMove(clock: Clock, left: number | null): number | null {
  return clock.kind === 'live' ? (left ?? 0) + clock.incrementSeconds * 1000 : startingTime(clock);
}

/** Only what a turn takes beyond the delay is charged. `used` is below 0 if lag is given back. */
function afterThinking(clock: Clock, timeLeft: number, used: number, turnTime = 0) {
  const delay = delayOf(clock);
  if (delay === 0) return { timeLeft: Math.max(0, timeLeft - used) };
  const cost = Math.max(delay, turnTime + used) - Math.max(delay, turnTime);
  return { timeLeft: Math.max(0, timeLeft - cost), turnTime: turnTime + used };
}

/**
 * Charges the running clocks. Any step that starts or stops one must begin with this. Its `sender` is
 * credited their round trip and the step's wait at the server, up to what their decision has taken.
 */
export function charged(
  table: StartedTable,
  now: number,
  sender?: Link & { seat: number },
): Position {
  const { position } = table;
  const clocks = timed(table);
  const spent = position.course.seats.map((_, seat) =>
    isThinking(clocks, seat) ? (position.spent?.[seat] ?? 0) + elapsed(clocks, seat, now) : 0,
  );
  const seats = position.course.seats.map((standing, seat) => {
    if (standing.timeLeft === null || !isThinking(clocks, seat)) return standing;
    const lagMs = seat === sender?.seat ? now - sender.heardAt + sender.roundTrip : 0;
    const credit = Math.max(0, Math.min(lagMs, at(spent, seat)));
    const used = elapsed(clocks, seat, now) - credit;
    return {
      ...standing,
      ...afterThinking(table.clock, standing.timeLeft, used, standing.turnTime),
    };
  });
  if (sender) spent[sender.seat] = 0;
  return { ...position, spent, course: { ...position.course, since: now, seats } };
}

export function withSeats(
  position: Position,
  change: (standing: SeatCourse, seat: number) => Partial<SeatCourse> | false,
): Position {
  const seats = position.course.seats.map((standing, seat) => ({
    ...standing,
    ...(change(standing, seat) || {}),
  }));
  return { ...position, course: { ...position.course, seats } };
}

export function withSeat(position: Position, seat: number, change: Partial<SeatCourse>): Position {
  return withSeats(position, (_, other) => other === seat && change);
}

export function withUndo(position: Position, seat: number | null, steps: number[]): Position {
  const undoableBy = steps.length > 0 ? seat : null;
  return { ...position, undoSteps: steps, course: { ...position.course, undoableBy } };
}

export const withoutUndo = (position: Position) => withUndo(position, null, []);

export function withPause(position: Position, paused: boolean): Position {
  return withoutUndo({ ...position, course: { ...position.course, paused } });
}

export function ended(position: Position, result: Result): Position {
  return { ...withPause(position, false), result, decisions: position.decisions.map(() => null) };
}
