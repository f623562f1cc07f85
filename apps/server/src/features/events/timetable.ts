import { TZDate } from '@date-fns/tz';
import { DAY_MS, MINUTE_MS, type League } from '@turnstone/contracts';
import { endOf, type StoredEvent, type StoredRound } from './stored-event';

// When things happen in an event. All times here are wall time, in milliseconds.

/** How long the players wait for a silent organiser. */
const PATIENCE_MS = { live: 15 * MINUTE_MS, correspondence: 2 * DAY_MS };

/** An event that stands still for this long is ended, or dropped if it never began. */
const IDLE_MS = 60 * DAY_MS;

/** A league's players are reminded this long before a round's deadline. */
export const REMINDER_MS = DAY_MS;

/**
 * The deadline of a league's round that starts at `start`: the next of the league's days, at the time
 * of day that `anchor` has in its zone. A round that starts late gets at least half its time.
 */
export function leagueDeadline(
  { everyDays, timeZone }: League,
  anchor: Date,
  start: number,
): number {
  const period = everyDays * DAY_MS;
  const earliest = start + period / 2;
  for (let periods = Math.max(0, Math.floor((earliest - anchor.getTime()) / period)); ; periods++) {
    const day = new TZDate(anchor, timeZone);
    day.setDate(day.getDate() + periods * everyDays);
    if (day.getTime() >= earliest) return day.getTime();
  }
}

/** When a round's games are stopped. `wallTimeOf` turns site time into wall time. */
export function deadlineOf(
  { roundMinutes }: StoredEvent,
  round: StoredRound,
  wallTimeOf: (siteTime: number) => number,
): number | null {
  if (round.deadline) return round.deadline.getTime();
  if (roundMinutes === null || endOf(round) !== null) return null;
  return Math.round(wallTimeOf(round.since + roundMinutes * MINUTE_MS));
}

/** When the next round starts by itself, if that is known. */
export function nextRoundAt({
  rounds,
  league,
  startsAt,
  breakMinutes,
}: StoredEvent): number | null {
  const last = rounds.at(-1);
  if (league && last?.deadline) return last.deadline.getTime();
  if (startsAt) return startsAt.getTime();
  const end = last ? endOf(last) : null;
  return end === null || breakMinutes === null ? null : end + breakMinutes * MINUTE_MS;
}

/** A league's rounds from the next to the last. */
export function upcomingRounds(event: StoredEvent, plannedRounds: number) {
  const { league, startsAt: anchor, rounds, nextRoundAt } = event;
  if (!league || !anchor || !nextRoundAt) return [];
  const upcoming = [];
  let startsAt = nextRoundAt.getTime();
  for (let round = rounds.length + 1; round <= plannedRounds; round++) {
    const deadline = leagueDeadline(league, anchor, startsAt);
    upcoming.push({ round, startsAt, deadline });
    startsAt = deadline;
  }
  return upcoming;
}

/** From when any player may start the next round. Null if that is not up to them. */
export function anyoneMayStartAt(event: StoredEvent): number | null {
  if (event.finishedAt || event.nextRoundAt) return null;
  const last = event.rounds.at(-1);
  const since = last ? endOf(last) : event.createdAt.getTime();
  if (since === null) return null;
  if (!event.organiser || event.organiser.bannedAt) return since;
  const pace = event.clock.kind === 'correspondence' ? 'correspondence' : 'live';
  return last ? since + PATIENCE_MS[pace] : null;
}

/** For an event in which no game runs. */
export function expiryOf(event: StoredEvent): number {
  const last = event.rounds.at(-1);
  const since = (last && endOf(last)) ?? event.createdAt.getTime();
  return Math.max(since, nextRoundAt(event) ?? 0) + IDLE_MS;
}
