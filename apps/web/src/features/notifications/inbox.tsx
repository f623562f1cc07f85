import type { Inbox } from '@turnstone/contracts';
import { useCallback, useEffect, type ReactNode } from 'react';
import {
  api,
  connection,
  requiredContext,
  useLoaded,
  usePreferences,
  useSession,
} from '../../data';

const EMPTY: Inbox = { notifications: [], lostOutlets: [], unread: 0, next: null };

const [Context, useInbox] = requiredContext<Inbox>('Inbox');
export { useInbox };

/**
 * The first page of the user's inbox, kept up to date. Its socket also shows that they are not away,
 * and their language is the one in which they are told when they are.
 */
export function InboxProvider({ children }: { children: ReactNode }) {
  const playerId = useSession().user?.id;
  const { value = EMPTY, reload } = useLoaded(
    useCallback(
      () => (playerId ? api('GET /api/me/inbox') : Promise.resolve(undefined)),
      [playerId],
    ),
  );
  useEffect(() => {
    if (!playerId) return;
    const stops = [connection().on('inbox:changed', reload), connection().on('connect', reload)];
    return () => stops.forEach((stop) => stop());
  }, [playerId, reload]);

  const { locale: language } = usePreferences();
  useEffect(() => {
    // If this fails, the next visit says it again.
    if (playerId) api('PUT /api/me/language', { body: { language } }).catch(() => undefined);
  }, [playerId, language]);

  return <Context value={value}>{children}</Context>;
}
