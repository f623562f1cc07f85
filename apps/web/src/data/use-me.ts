import type { Me, SessionEnding, User } from '@turnstone/contracts';
import { useCallback, useEffect, useRef, useState } from 'react';
import { api, connection } from './connection';

const RETRY_MS = 2000;

/** Why the user is signed out without having asked for it here. */
export type Ending = Exclude<SessionEnding, 'revoked'> | 'unknown';

/** Who the user is, kept true: a session can end at any time, and tabs share one cookie. */
export function useMe() {
  const [{ me, ending }, setState] = useState<{ me?: Me; ending?: Ending }>({});
  /** Tells an answer from one that the user's own signing in or out has overtaken. */
  const changes = useRef(0);
  const userId = me?.user?.id;

  const setUser = useCallback((user: User | null) => {
    changes.current++;
    setState(({ me }) => ({ me: { ...me, user } }));
  }, []);

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout>;
    let reason: Ending = 'unknown';
    const ask = () => {
      clearTimeout(retry);
      const asked = changes.current;
      const hear = (told: Me) => {
        if (asked !== changes.current) return;
        // Whoever signs out in this very tab knows it.
        const isNews = reason !== 'signed-out' || !document.hasFocus();
        setState((known) => {
          if (JSON.stringify(known.me) === JSON.stringify(told)) return known;
          return { me: told, ending: known.me?.user && !told.user && isNews ? reason : undefined };
        });
      };
      api('GET /api/me').then(hear, () => (retry = setTimeout(ask, RETRY_MS)));
    };
    const hearEnding = (told: { reason: SessionEnding }) => {
      if (told.reason !== 'revoked') ({ reason } = told);
      ask();
    };

    if (!userId) ask();
    addEventListener('focus', ask);
    const stops = userId
      ? [connection().on('session:ended', hearEnding), connection().on('connect', ask)]
      : [];
    return () => {
      clearTimeout(retry);
      removeEventListener('focus', ask);
      for (const stop of stops) stop();
    };
  }, [userId]);

  const dismissEnding = useCallback(() => setState(({ me }) => ({ me })), []);
  return { me, setUser, ending, dismissEnding };
}
