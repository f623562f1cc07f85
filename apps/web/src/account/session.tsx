import type { Credentials, User } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { requiredContext } from '../site/required-context';
import { api, reintroduce } from '../site/server';

const RETRY_MS = 2000;

interface Session {
  /** Null for a visitor, and undefined until the server has said. */
  user: User | null | undefined;
  /** The user, who becomes a guest first if need be: with a made-up name unless one is given. */
  beSomeone: (name?: string) => Promise<User>;
  register: (credentials: Credentials) => Promise<void>;
  signIn: (credentials: Credentials) => Promise<void>;
  signOut: () => Promise<void>;
}

const [Context, useSession] = requiredContext<Session>('Session');
export { useSession };

export function SessionProvider({ children }: { children: ReactNode }) {
  const t = useTranslations('account');
  const [user, setUser] = useState<User | null>();

  // Tabs share a cookie, so one that comes back into view asks again whose it is.
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout>;
    const ask = () => {
      clearTimeout(retry);
      api('GET /api/me').then(
        (me) =>
          setUser((known) => (JSON.stringify(known) === JSON.stringify(me.user) ? known : me.user)),
        () => (retry = setTimeout(ask, RETRY_MS)),
      );
    };
    ask();
    addEventListener('focus', ask);
    return () => {
      clearTimeout(retry);
      removeEventListener('focus', ask);
    };
  }, []);

  const userId = user === undefined ? undefined : (user?.id ?? null);
  useEffect(() => {
    if (userId !== undefined) reintroduce(userId);
  }, [userId]);

  const session = useMemo((): Session => {
    const madeUpName = () => {
      const birds = t('guestNames').split(',');
      const bird = birds[Math.floor(Math.random() * birds.length)] ?? '';
      return `${bird} ${10 + Math.floor(Math.random() * 990)}`;
    };
    return {
      user,
      async beSomeone(name = '') {
        const known = user ?? (await api('GET /api/me')).user;
        reintroduce(known?.id ?? null);
        const body = { name: name.trim() || madeUpName() };
        const someone = known ?? (await api('POST /api/guests', { body })).user;
        setUser(someone);
        return someone;
      },
      register: async (body) => setUser((await api('POST /api/accounts', { body })).user),
      signIn: async (body) => setUser((await api('POST /api/sessions', { body })).user),
      async signOut() {
        await api('DELETE /api/sessions');
        setUser(null);
      },
    };
  }, [user, t]);

  return <Context value={session}>{children}</Context>;
}
