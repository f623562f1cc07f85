import { seatsOf, type Table } from '@turnstone/contracts';
import { api, useFetch } from '../../data';
import { useInbox } from '../notifications';

/** The user's invitation to a rematch of this game, with the seat of whoever sent it. */
export function useRematchOffer(table: Table): { id: string; seat?: number } | undefined {
  const offers = useInbox().notifications.flatMap(({ kind, table: offered }) =>
    kind === 'rematch' && seatsOf(table, offered.hostId ?? '').length > 0 ? offered : [],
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
