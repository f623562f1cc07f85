import type { Me, User } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { onDemand } from '../site/on-demand';
import { requiredContext } from '../site/required-context';
import { api, reintroduce } from '../site/server';

const RETRY_MS = 2000;

const CodesDialog = onDemand(async () => (await import('./codes-dialog')).CodesDialog);

interface Session {
  /** Null for a visitor, and undefined until the server has said. */
  user: User | null | undefined;
  inviteOnly: boolean;
  /** The user, who becomes a guest first if need be: with a made-up name unless one is given. */
  beSomeone: (name?: string, invite?: string) => Promise<User>;
  /** Takes note of a request that changed who the user is. */
  setUser: (user: User | null) => void;
  /** Shows a new account's recovery codes, over whatever page the user's arrival brings. */
  showCodes: (codes: string[]) => void;
}

const [Context, useSession] = requiredContext<Session>('Session');
export { useSession };

export function SessionProvider({ children }: { children: ReactNode }) {
  const t = useTranslations('account');
  const [me, setMe] = useState<Me>();
  const [codes, showCodes] = useState<string[]>();

  // Tabs share a cookie, so one that comes back into view asks again whose it is.
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout>;
    const ask = () => {
      clearTimeout(retry);
      api('GET /api/me').then(
        (told) => setMe((known) => (JSON.stringify(known) === JSON.stringify(told) ? known : told)),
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

  const userId = me && (me.user?.id ?? null);
  useEffect(() => {
    if (userId !== undefined) reintroduce(userId);
  }, [userId]);

  const session = useMemo((): Session => {
    const madeUpName = () => {
      const birds = t('guestNames').split(',');
      const bird = birds[Math.floor(Math.random() * birds.length)] ?? '';
      return `${bird} ${10 + Math.floor(Math.random() * 990)}`;
    };
    const setUser = (user: User | null) => setMe((known) => ({ ...known, user }));
    return {
      user: me?.user,
      inviteOnly: me?.inviteOnly ?? false,
      setUser,
      showCodes,
      async beSomeone(name = '', invite) {
        const known = me?.user ?? (await api('GET /api/me')).user;
        reintroduce(known?.id ?? null);
        const body = { name: name.trim() || madeUpName(), invite };
        const someone = known ?? (await api('POST /api/guests', { body })).user;
        setUser(someone);
        return someone;
      },
    };
  }, [me, t]);

  return (
    <Context value={session}>
      {children}
      {codes && <CodesDialog codes={codes} onClose={() => showCodes(undefined)} />}
    </Context>
  );
}
