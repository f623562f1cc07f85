import type { Inbox } from '@turnstone/contracts';
import { useEffect, type ReactNode } from 'react';
import { TurnsOwed } from '../../components';
import {
  api,
  connection,
  requiredContext,
  usePreferences,
  useQuery,
  useSession,
  useSnapshot,
} from '../../data';
import { useAppBadge } from './use-app-badge';

const EMPTY: Inbox = {
  notifications: [],
  lostOutlets: [],
  unread: 0,
  turns: 0,
  next: null,
  now: 0,
};

const [Context, useInbox] = requiredContext<Inbox>('Inbox');
export { useInbox };

/**
 * Provides the first page of the user's inbox, kept up to date. It also tells the server which
 * language to send their notifications in.
 */
export function InboxProvider({ children }: { children: ReactNode }) {
  const { user } = useSession();
  const playerId = user?.id;
  const snapshot = useSnapshot();
  const { data, refetch } = useQuery(playerId ? 'GET /api/me/inbox' : null, undefined, {
    fallbackData: snapshot?.me.user?.id === playerId ? snapshot?.inbox : undefined,
  });
  useEffect(() => {
    if (!playerId) return;
    const unsubscribes = [
      connection().on('inbox:changed', refetch),
      connection().on('connect', refetch),
    ];
    return () => unsubscribes.forEach((stop) => stop());
  }, [playerId, refetch]);

  useAppBadge(user === null ? 0 : data?.turns);

  const { locale: language } = usePreferences();
  useEffect(() => {
    // If this fails, the next visit sends it again.
    if (playerId) api('PUT /api/me/language', { body: { language } }).catch(() => undefined);
  }, [playerId, language]);

  const inbox = data ?? EMPTY;
  return (
    <Context value={inbox}>
      <TurnsOwed value={inbox.turns}>{children}</TurnsOwed>
    </Context>
  );
}
