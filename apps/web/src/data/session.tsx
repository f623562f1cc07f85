import type { User } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, type ReactNode } from 'react';
import { api, reintroduce } from './connection';
import { requiredContext } from './required-context';
import { useMe, type Ending } from './use-me';

interface Session {
  /** Null for a visitor, and undefined until the server has said. */
  user: User | null | undefined;
  inviteOnly: boolean;
  /** The user, who becomes a guest first if need be: with a made-up name unless one is given. */
  ensureUser: (name?: string, invite?: string) => Promise<User>;
  /** Takes note of a request that changed who the user is. */
  setUser: (user: User | null) => void;
  /** Why the session has ended from elsewhere, until that is dismissed. */
  ending: Ending | undefined;
  dismissEnding: () => void;
}

const [Context, useSession] = requiredContext<Session>('Session');
export { useSession };

export function SessionProvider({ children }: { children: ReactNode }) {
  const t = useTranslations('account');
  const { me, setUser, ending, dismissEnding } = useMe();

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
    return {
      user: me?.user,
      inviteOnly: me?.inviteOnly ?? false,
      setUser,
      ending,
      dismissEnding,
      async ensureUser(name = '', invite) {
        const known = me?.user ?? (await api('GET /api/me')).user;
        reintroduce(known?.id ?? null);
        const body = { name: name.trim() || madeUpName(), invite };
        const someone = known ?? (await api('POST /api/guests', { body })).user;
        setUser(someone);
        return someone;
      },
    };
  }, [me, setUser, ending, dismissEnding, t]);

  return <Context value={session}>{children}</Context>;
}
