import { deadline, isThinking, MINUTE_MS, placesOf, playedByBot } from '@turnstone/contracts';
import { claimWin, standIn } from './leaving';
import { timed, type Change, type StartedTable } from './table';

/** How long an event waits for a decision at a table with no clock. */
const UNTIMED_PATIENCE_MS = 10 * MINUTE_MS;

/**
 * The first seat whose time the server will call, and when. At an event it calls everybody's. Elsewhere
 * people decide for themselves whether to hold a rival to the clock, and only bots always do.
 */
export function nextTimeout(table: StartedTable): { seat: number; at: number } | undefined {
  const clocks = timed(table);
  const people = placesOf(table.seats, (_, seat) => !playedByBot(clocks, seat));
  if (!table.event && people.length !== 1) return undefined;
  const untimed = table.event ? clocks.course.since + UNTIMED_PATIENCE_MS : null;
  const timeouts = people.flatMap((seat) => {
    const at = isThinking(clocks, seat) ? (deadline(clocks, seat) ?? untimed) : null;
    return at === null ? [] : { seat, at };
  });
  return timeouts.sort((one, other) => one.at - other.at)[0];
}

/**
 * One of two players loses to a true bot, or at an event. Otherwise a bot stands in, and the game goes
 * on. A bot never claims a win for an absence.
 */
export function callTime(table: StartedTable, seat: number, now: number): Change {
  const { seats, sides, clock, event } = table;
  const why = clock.kind === 'none' ? 'absence' : 'time';
  const isDuel = seats.length === 2 && sides.length === 2;
  const loses = seats.some(({ kind }) => kind === 'bot') ? why === 'time' : event !== undefined;
  return (isDuel && loses ? claimWin : standIn)(table, { seat, why }, now);
}
