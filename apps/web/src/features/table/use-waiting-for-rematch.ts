import { seatsOf, type Table } from '@turnstone/contracts';
import { api, useFetch } from '../../data';
import { useInbox } from '../notifications';

/** The rematch of this very game that the user is invited to, and the seat of whoever asked. */
export function useWaitingForRematch(table: Table): { id: string; seat?: number } | undefined {
  const offers = useInbox().notifications.flatMap(({ kind, table: sequel }) =>
    kind === 'rematch' && seatsOf(table, sequel.hostId ?? '').length > 0 ? sequel : [],
  );
  // Each new offer may be the one for this game, so it is part of the key.
  const { data: rematch } = useFetch(
    offers[0] ? ['rematch', table.id, offers[0].id] : null,
    () => api('GET /api/tables/:id/again', { params: { id: table.id } }),
    { keepPreviousData: true },
  );
  const offer = offers.find(({ id }) => id === rematch?.id);
  return offer && { id: offer.id, seat: seatsOf(table, offer.hostId ?? '')[0] };
}
