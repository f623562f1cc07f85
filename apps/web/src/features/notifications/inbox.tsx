import type { Inbox } from '@turnstone/contracts';
import { useEffect, type ReactNode } from 'react';
import { api, connection, requiredContext, usePreferences, useQuery, useSession } from '../../data';

const EMPTY: Inbox = { notifications: [], lostOutlets: [], unread: 0, next: null };

const [Context, useInbox] = requiredContext<Inbox>('Inbox');
export { useInbox };

/**
 * The first page of the user's inbox, kept up to date. Its socket also shows that they are not away,
 * and their language is the one in which they are told when they are.
 */
export function InboxProvider({ children }: { children: ReactNode }) {
  const playerId = useSession().user?.id;
  const { data = EMPTY, refetch } = useQuery(playerId ? 'GET /api/me/inbox' : null);
  useEffect(() => {
    if (!playerId) return;
    const stops = [connection().on('inbox:changed', refetch), connection().on('connect', refetch)];
    return () => stops.forEach((stop) => stop());
  }, [playerId, refetch]);

  const { locale: language } = usePreferences();
  useEffect(() => {
    // If this fails, the next visit says it again.
    if (playerId) api('PUT /api/me/language', { body: { language } }).catch(() => undefined);
  }, [playerId, language]);

  return <Context value={data}>{children}</Context>;
}
