import {
  HOUR_MS,
  type ClubEvent,
  type EventSummary,
  type TableSummary,
} from '@turnstone/contracts';
import { suspenseOf } from '../table-card';

/** How long final standings hold off an event that is yet to start, and how long they stay at all. */
const PRIZE_GIVING_MS = HOUR_MS / 4;
const AFTERGLOW_MS = 2 * HOUR_MS;
const TONIGHT_MS = 6 * HOUR_MS;
/** A game without a move for this long is nothing to watch. */
const STALLED_MS = HOUR_MS / 6;

/** Lower is shown first. Undefined if it is not to be shown. */
function precedenceOf(event: EventSummary, now: number): number | undefined {
  if (event.clock.kind === 'correspondence') return undefined;
  if (event.status === 'playing' && isTonight(event.roundStartedAt, now)) return 0;
  if (event.finishedAt) {
    const age = now - Date.parse(event.finishedAt);
    if (event.round === 0 || age > AFTERGLOW_MS) return undefined;
    return age < PRIZE_GIVING_MS ? 1 : 4;
  }
  if (event.nextRoundAt) return Date.parse(event.nextRoundAt) - now < TONIGHT_MS ? 2 : 5;
  // An event that began before tonight was left unfinished, and is not shown.
  return event.status === 'open' ? 3 : undefined;
}

function isTonight(start: string | null, now: number): boolean {
  return start !== null && now - Date.parse(start) < TONIGHT_MS;
}

/** The live event that runs, has just ended, or is next. `events` has the latest first. */
export function featuredEvent(events: EventSummary[], now: number): EventSummary | undefined {
  const startOf = ({ status, nextRoundAt }: EventSummary) =>
    status === 'open' && nextRoundAt ? Date.parse(nextRoundAt) : 0;
  return events
    .flatMap((event) => {
      const precedence = precedenceOf(event, now);
      return precedence === undefined ? [] : { event, precedence };
    })
    .sort(
      (one, other) =>
        one.precedence - other.precedence || startOf(one.event) - startOf(other.event),
    )
    .at(0)?.event;
}

/** The games to follow, closest first. While an event's games run, only they are. */
export function featuredTables(
  running: TableSummary[],
  event: ClubEvent | undefined,
  now: number,
): TableSummary[] {
  const unfinished = event?.rounds.at(-1)?.tables.filter(({ result }) => !result);
  const isLively = ({ clock, movedAt, createdAt }: TableSummary) =>
    clock.kind !== 'correspondence' && now - Date.parse(movedAt ?? createdAt) < STALLED_MS;
  const hasPeople = ({ seats }: TableSummary) => Number(seats.some(({ kind }) => kind !== 'bot'));
  return running
    .filter((table) =>
      unfinished?.length ? unfinished.some(({ id }) => id === table.id) : isLively(table),
    )
    .sort((one, other) => hasPeople(other) - hasPeople(one) || suspenseOf(other) - suspenseOf(one));
}
