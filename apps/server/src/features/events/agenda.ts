import { hasEnoughPlayers } from '@turnstone/tournament';
import { runningAt, tournamentOf, type StoredEvent } from './stored-event';
import { deadlineOf, expiryOf, nextRoundAt, REMINDER_MS } from './timetable';

/** Something that the server does by itself, once wall time reaches `at`. */
export interface Chore {
  type: 'open-tables' | 'remind' | 'end-round' | 'start-round' | 'expire';
  at: number;
}

/** While games run there may be none: their own clocks end them. */
export function nextChore(
  event: StoredEvent,
  wallTimeOf: (siteTime: number) => number,
): Chore | undefined {
  if (event.finishedAt) return undefined;
  const [round, running] = [event.rounds.at(-1), runningAt(event)];
  if (running.some(({ opened }) => !opened)) return { type: 'open-tables', at: 0 };
  if (round && running.length > 0) {
    const deadline = deadlineOf(event, round, wallTimeOf);
    if (deadline === null) return undefined;
    return event.league && !round.reminded
      ? { type: 'remind', at: deadline - REMINDER_MS }
      : { type: 'end-round', at: deadline };
  }
  const at = nextRoundAt(event);
  return at !== null && hasEnoughPlayers(tournamentOf(event))
    ? { type: 'start-round', at }
    : { type: 'expire', at: expiryOf(event) };
}
