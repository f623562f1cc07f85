import { DAY_MS, deadlineOf, takesPart, type Clock, type TableSummary } from '@turnstone/contracts';

export interface TimeLeft {
  ms: number;
  /** Only the reader's own time is ever short. */
  isShort: boolean;
}

/** The reader's time if their clock runs, or else the least of the others'. `now` is site time. */
export function timeLeftAt(table: TableSummary, playerId: string, now: number): TimeLeft | null {
  // Lists are updated too seldom to follow other people's live clocks.
  if (table.clock.kind === 'live' && !takesPart(table, playerId)) return null;
  const running = table.progress?.deadlines.filter((deadline) => deadline !== null) ?? [];
  if (running.length === 0) return null;
  const own = deadlineOf(table, playerId);
  const ms = Math.max(0, (own ?? Math.min(...running)) - now);
  return { ms, isShort: own !== undefined && ms <= Math.min(DAY_MS, allowedBy(table.clock) / 4) };
}

function allowedBy(clock: Clock): number {
  switch (clock.kind) {
    case 'none':
      return Infinity;
    case 'live':
      return clock.bankSeconds * 1000;
    case 'correspondence':
      return clock.days * DAY_MS;
  }
}
