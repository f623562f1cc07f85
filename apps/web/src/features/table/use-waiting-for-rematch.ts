import { seatsOf, type Table } from '@turnstone/contracts';
import { useCallback } from 'react';
import { api, useLoaded } from '../../data';
import { useInbox } from '../notifications';

/** The rematch of this very game that the user is invited to, and the seat of whoever asked. */
export function useWaitingForRematch(table: Table): { id: string; seat?: number } | undefined {
  const offers = useInbox().notifications.flatMap(({ kind, table: sequel }) =>
    kind === 'rematch' && seatsOf(table, sequel.hostId ?? '').length > 0 ? sequel : [],
  );
  const sequelId = useSequelId(table.id, offers[0]?.id);
  const offer = offers.find(({ id }) => id === sequelId);
  return offer && { id: offer.id, seat: seatsOf(table, offer.hostId ?? '')[0] };
}

/** Asks again with each new offer, and not at all without one. */
function useSequelId(id: string, latestOffer: string | undefined): string | undefined {
  const load = useCallback(
    async () => (latestOffer ? api('GET /api/tables/:id/again', { params: { id } }) : undefined),
    [id, latestOffer],
  );
  return useLoaded(load).value?.id;
}
