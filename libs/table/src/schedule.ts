import { DAY_MS, HOUR_MS, playedByBot, type Clock, type TableConfig } from '@turnstone/contracts';
import { pausePerMove } from './bots';
import { hasOrderDue } from './orders';
import { timed, type StartedTable } from './table';
import { nextTimeout } from './timeouts';

/** Something that the server does by itself, once site time reaches `at`. */
export type ScheduledStep = { at: number } & (
  { type: 'bot-move' | 'order' | 'call-time'; seat: number } | { type: 'abandon' }
);

/** Lets the others see a move before an order answers it. It runs on the player's clock. */
const ORDER_PAUSE_MS = 250;

/** Between the moves of bots that play on with no person among them. */
export const UNATTENDED_PAUSE_MS = 2000;

/** How long a table may wait for its players before it is closed. */
export function openLifetime({ clock }: Pick<TableConfig, 'clock'>): number {
  return (clock.kind === 'correspondence' ? 7 : 1) * DAY_MS;
}

/** How long a game may go without a move before it is abandoned. */
function idleLifetime(clock: Clock): number {
  switch (clock.kind) {
    case 'live':
      return 2 * DAY_MS;
    case 'none':
      return 30 * DAY_MS;
    case 'correspondence':
      return (clock.days + 30) * DAY_MS;
  }
}

export function nextScheduledStep(
  table: StartedTable,
  botPauseMs: number,
): ScheduledStep | undefined {
  if (table.position.result) return undefined;
  const clocks = timed(table);
  const { since, paused } = clocks.course;

  const ordered = clocks.toAct.find((seat) => hasOrderDue(table, seat));
  if (ordered !== undefined)
    return { type: 'order', seat: ordered, at: since + Math.min(botPauseMs, ORDER_PAUSE_MS) };

  // A round does not wait for a game that everybody has left, unless ratings depend on it.
  if (table.event && !table.rated && isBotsOnly(table)) return { type: 'abandon', at: since };

  const bot = clocks.toAct.find((seat) => playedByBot(clocks, seat));
  if (bot !== undefined && !paused) {
    const pause =
      table.event || isAttended(table)
        ? pausePerMove(table, botPauseMs)
        : Math.max(botPauseMs, UNATTENDED_PAUSE_MS);
    return { type: 'bot-move', seat: bot, at: since + pause };
  }

  const timeout = nextTimeout(table);
  if (timeout) return { type: 'call-time', ...timeout };

  const idleSince = Math.max(since, ...(table.absences?.flat().map(({ until }) => until) ?? []));
  // Rounded up, so that most moves leave it as it is, and the database need not touch an index.
  return {
    type: 'abandon',
    at: Math.ceil((idleSince + idleLifetime(table.clock)) / HOUR_MS) * HOUR_MS,
  };
}

/** Whether a person still plays here. */
export function isAttended(table: StartedTable): boolean {
  const clocks = timed(table);
  return table.seats.some(
    (holder, seat) => 'playerId' in holder && !holder.botAccount && !playedByBot(clocks, seat),
  );
}

/** Whether the game runs on by itself, with the site's bots in every seat. */
export function isBotsOnly(table: StartedTable): boolean {
  const clocks = timed(table);
  return !table.position.result && table.seats.every((_, seat) => playedByBot(clocks, seat));
}
