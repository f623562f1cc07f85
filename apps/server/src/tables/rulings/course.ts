import { timeLeft, type Clock, type Course, type Result } from '@turnstone/contracts';
import { DAY_MS } from '../../time/spans';
import { timed, type Position, type StartedTable } from '../table';

export type SeatCourse = Course['seats'][number];

export function startingTime(clock: Clock): number | null {
  switch (clock.kind) {
    case 'none':
      return null;
    case 'live':
      return clock.bankSeconds * 1000;
    case 'correspondence':
      return clock.days * DAY_MS;
  }
}

/** A live clock gains its increment, and a correspondence clock starts afresh. */
export function timeAfterMove(clock: Clock, left: number | null): number | null {
  return clock.kind === 'live' ? (left ?? 0) + clock.incrementSeconds * 1000 : startingTime(clock);
}

/** Charges the running clocks. Any step that starts or stops one must begin with this. */
export function charged(table: StartedTable, now: number): Position {
  const { position } = table;
  const clocks = timed(table);
  const seats = position.course.seats.map((standing, seat) => ({
    ...standing,
    timeLeft: timeLeft(clocks, seat, now),
  }));
  return { ...position, course: { ...position.course, since: now, seats } };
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
