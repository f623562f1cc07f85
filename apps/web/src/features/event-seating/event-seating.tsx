import { usePathname } from 'next/navigation';
import { lazy, Suspense, useEffect } from 'react';
import { connection, useQuery, useSession } from '../../data';

// If it can't be loaded, the event's page and the lobby still lead to the table.
const CallToTable = lazy(() => import('./call-to-table').catch(() => ({ default: () => null })));

/** Takes the user to their table when a live round starts, from any page but a TV's. */
export function EventSeating() {
  const playerId = useSession().user?.id;
  const isOnTv = usePathname().endsWith('/tv');
  const isWanted = playerId !== undefined && !isOnTv;
  const { data, refetch } = useQuery(isWanted ? 'GET /api/me/events' : null);

  useEffect(() => {
    if (!isWanted) return;
    // A phone hears nothing while it sleeps.
    const onWaking = () => {
      if (!document.hidden) refetch();
    };
    document.addEventListener('visibilitychange', onWaking);
    const unsubscribes = [
      connection().on('event:seated', refetch),
      connection().on('connect', refetch),
      () => document.removeEventListener('visibilitychange', onWaking),
    ];
    return () => unsubscribes.forEach((stop) => stop());
  }, [isWanted, refetch]);

  if (!isWanted) return null;
  return data?.entries.map(
    ({ event, tableId }) =>
      tableId !== null &&
      event.clock.kind !== 'correspondence' && (
        <Suspense key={tableId}>
          <CallToTable event={event} tableId={tableId} playerId={playerId} />
        </Suspense>
      ),
  );
}
