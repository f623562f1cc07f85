import type { Absence, Course, Overdue } from './play';
import type { Clock, Seat } from './tables';

/** How long a player may be gone, on their turn, before the others can act. */
export const ABSENCE_MS = 90_000;

/** What the server and the page both need to read the clocks. */
export interface Timed {
  clock: Clock;
  seats: Seat[];
  toAct: number[];
  course: Course;
  /** By seat, oldest first. */
  absences?: Absence[][];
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

/** How long a thinking seat's clock has run since it was last charged. Days away don't count. */
export function elapsed({ course: { since }, absences }: Timed, seat: number, now: number): number {
  const away = (absences?.[seat] ?? []).reduce(
    (sum, { from, until }) => sum + Math.max(0, Math.min(now, until) - Math.max(since, from)),
    0,
  );
  return Math.max(0, now - since - away);
}

/** The free start of each turn, in milliseconds. */
export const delayOf = (clock: Clock): number =>
  clock.kind === 'live' ? (clock.delaySeconds ?? 0) * 1000 : 0;

/** What was left of a seat's delay when the clocks were last charged. */
function storedDelay({ clock, course }: Timed, seat: number): number {
  return Math.max(0, delayOf(clock) - (course.seats[seat]?.turnTime ?? 0));
}

/** How long a seat may still think before its time starts to run down. */
export function delayLeft(table: Timed, seat: number, now: number): number {
  const used = isThinking(table, seat) ? elapsed(table, seat, now) : 0;
  return Math.max(0, storedDelay(table, seat) - used);
}

export function timeLeft(table: Timed, seat: number, now: number): number | null {
  const stored = table.course.seats[seat]?.timeLeft ?? null;
  if (stored === null || !isThinking(table, seat)) return stored;
  return Math.max(0, stored - Math.max(0, elapsed(table, seat, now) - storedDelay(table, seat)));
}

/** When a seat that is thinking is out of time. A move that is on its way by then still counts. */
export function deadline(table: Timed, seat: number): number | null {
  const { course, absences } = table;
  const { timeLeft: stored = null, roundTrip = 0 } = course.seats[seat] ?? {};
  if (stored === null) return null;
  const allowed = stored + storedDelay(table, seat);
  if (allowed === 0) return course.since;
  // Leaving after the time has run out changes nothing.
  return (absences?.[seat] ?? []).reduce(
    (due, { from, until }) =>
      from < due ? due + Math.max(0, until - Math.max(course.since, from)) : due,
    course.since + allowed + roundTrip,
  );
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
