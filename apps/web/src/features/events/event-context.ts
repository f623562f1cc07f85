import type { ClubEvent, Entrant, EventTable } from '@turnstone/contracts';
import { requiredContext } from '../../data';
import type { NamesOf } from './use-entrant-names';

/** What the parts of an event's page share. */
interface EventContext {
  event: ClubEvent;
  namesOf: NamesOf;
  /** The reader, if they have joined. */
  own: Entrant | undefined;
  organises: boolean;
  /** Of each of the event's routes. */
  params: { event: string };
  /** Shows the event that a request returns, without waiting for the push. */
  show: (request: Promise<ClubEvent>) => Promise<void>;
}

export const [EventProvider, useEventContext] = requiredContext<EventContext>('Event');

export function isLastRound({ round, plannedRounds }: ClubEvent): boolean {
  return round > 0 && round >= plannedRounds;
}

export function runningTables({ rounds }: ClubEvent): EventTable[] {
  return rounds.at(-1)?.tables.filter(({ result }) => !result) ?? [];
}

export function runningTableOf(event: ClubEvent, player: Entrant | undefined) {
  return runningTables(event).find(({ players }) => player && players.includes(player.playerId));
}
