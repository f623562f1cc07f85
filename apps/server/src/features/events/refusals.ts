import { conflict, forbidden, invalid, type User } from '@turnstone/contracts';
import { entrantOf, runningAt, type StoredEntrant, type StoredEvent } from './stored-event';

export const invalidEvent = (why: string) => invalid('invalid-event', why, { why });

export const eventStarted = (why: string) => conflict('event-started', why);

export const notTheOrganiser = () =>
  forbidden('not-the-organiser', 'only the organiser can do that');

/** An admin can do all that an organiser can. */
export const isOrganiser = ({ organiserId }: StoredEvent, user: User) =>
  user.admin === true || user.id === organiserId;

export function mustBeOrganiser(event: StoredEvent, user: User): void {
  if (!isOrganiser(event, user)) throw notTheOrganiser();
}

export function mustNotBeOver({ finishedAt }: StoredEvent): void {
  if (finishedAt) throw conflict('event-over', 'this event is over');
}

export function mustBeBetweenRounds(event: StoredEvent): void {
  const tables = runningAt(event).length;
  if (tables === 0) return;
  throw conflict('round-unfinished', `${tables} of this round’s games are not over`, { tables });
}

export function mustHaveEntered(event: StoredEvent, playerId: string): StoredEntrant {
  const entrant = entrantOf(event, playerId);
  if (entrant) return entrant;
  throw conflict('not-entered', 'that player has not joined this event');
}
