import type { Me, SessionEnding, User } from '@turnstone/contracts';
import { useCallback, useEffect, useRef, useState } from 'react';
import { api, connection } from './connection';
import { useSnapshot } from './snapshot';

const RETRY_MS = 2000;

/** Why the user was signed out from outside this tab. */
export type Ending = Exclude<SessionEnding, 'revoked'> | 'unknown';

/** The current user, kept up to date: a session can end at any time, and tabs share one cookie. */
export function useMe() {
  const [{ me, ending }, setState] = useState<{ me?: Me; ending?: Ending }>({
    me: useSnapshot()?.me,
  });
  /** Counts sign-ins and sign-outs, so that a reply requested before one is ignored. */
  const changes = useRef(0);
  const userId = me?.user?.id;

  const setUser = useCallback((user: User | null) => {
    changes.current++;
    setState(({ me }) => ({ me: { ...me, user } }));
  }, []);

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout>;
    let reason: Ending = 'unknown';
    const refresh = () => {
      clearTimeout(retry);
      const changesBefore = changes.current;
      const onReply = (reply: Me) => {
        if (changesBefore !== changes.current) return;
        // Someone who signs out in this tab needs no notice.
        const needsNotice = reason !== 'signed-out' || !document.hasFocus();
        setState((known) => {
          if (JSON.stringify(known.me) === JSON.stringify(reply)) return known;
          return {
            me: reply,
            ending: known.me?.user && !reply.user && needsNotice ? reason : undefined,
          };
        });
      };
      api('GET /api/me').then(onReply, () => (retry = setTimeout(refresh, RETRY_MS)));
    };
    const onEnded = (reply: { reason: SessionEnding }) => {
      if (reply.reason !== 'revoked') ({ reason } = reply);
      refresh();
    };

    if (!userId) refresh();
    addEventListener('focus', refresh);
    const unsubscribes = userId
      ? [connection().on('session:ended', onEnded), connection().on('connect', refresh)]
      : [];
    return () => {
      clearTimeout(retry);
      removeEventListener('focus', refresh);
      for (const stop of unsubscribes) stop();
    };
  }, [userId]);

  const dismissEnding = useCallback(() => setState(({ me }) => ({ me })), []);
  return { me, setUser, ending, dismissEnding };
}
