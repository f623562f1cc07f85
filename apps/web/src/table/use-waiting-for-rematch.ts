import { seatsOf, type Table } from '@turnstone/contracts';
import { useCallback } from 'react';
import { useInbox } from '../notifications/inbox';
import { api } from '../site/server';
import { useLoaded } from '../site/use-loaded';

/** The seat of whoever has asked the user for a rematch of this very game. */
export function useWaitingForRematch(table: Table): number | undefined {
  const { id } = table;
  const offers = useInbox().notifications.flatMap(({ kind, table: sequel }) =>
    kind === 'rematch' && seatsOf(table, sequel.hostId ?? '').length > 0 ? sequel : [],
  );
  const offered = offers.map((offer) => offer.id).join();
  const { value: sequel } = useLoaded(
    useCallback(
      async () => (offered ? api('GET /api/tables/:id/again', { params: { id } }) : undefined),
      [id, offered],
    ),
  );
  const offer = offers.find((offer) => offer.id === sequel?.id);
  return offer && seatsOf(table, offer.hostId ?? '')[0];
}
