import type { Course, Overdue } from './play';
import type { Clock, Seat } from './tables';

/** How long a player may be gone, on their turn, before the others can act. */
export const ABSENCE_MS = 90_000;

/** What the server and the page both need to read the clocks. */
export interface Timed {
  clock: Clock;
  seats: Seat[];
  toAct: number[];
  course: Course;
}

/** What the server has measured of a sender's connection. */
export interface Link {
  /** When their latest message arrived, in site time. */
  heardAt: number;
  /** In milliseconds. 0 over HTTP, where it can't be measured. */
  roundTrip: number;
}

export function playedByBot({ seats, course }: Timed, seat: number): boolean {
  const standing = course.seats[seat];
  return seats[seat]?.kind === 'bot' || Boolean(standing?.resigned || standing?.standIn);
}

/** Whether the game waits for a person in this seat. Only then does its clock run. */
export function isThinking(table: Timed, seat: number): boolean {
  return table.toAct.includes(seat) && !table.course.paused && !playedByBot(table, seat);
}

export function timeLeft(table: Timed, seat: number, now: number): number | null {
  const stored = table.course.seats[seat]?.timeLeft ?? null;
  if (stored === null || !isThinking(table, seat)) return stored;
  return Math.max(0, stored - Math.max(0, now - table.course.since));
}

/** When a seat that is thinking is out of time. A move that is on its way by then still counts. */
export function deadline({ course }: Timed, seat: number): number | null {
  const { timeLeft: stored = null, roundTrip = 0 } = course.seats[seat] ?? {};
  return stored === null ? null : course.since + (stored > 0 ? stored + roundTrip : 0);
}

/** Why the others need not wait for this seat any longer, if that is so. */
export function overdue(
  table: Timed,
  seat: number,
  goneSince: number | null,
  now: number,
): Overdue | undefined {
  if (!isThinking(table, seat)) return undefined;
  if (Math.max(now, table.course.since) >= (deadline(table, seat) ?? Infinity)) return 'time';
  if (goneSince === null || table.clock.kind === 'correspondence') return undefined;
  return now - Math.max(goneSince, table.course.since) >= ABSENCE_MS ? 'absence' : undefined;
}
