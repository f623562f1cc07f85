import type { User } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, type ReactNode } from 'react';
import { api, setSocketUser } from './connection';
import { requiredContext } from './required-context';
import { useMe, type Ending } from './use-me';

interface Session {
  /** Null for a visitor, and undefined while loading. */
  user: User | null | undefined;
  inviteOnly: boolean;
  sendsEmail: boolean;
  /** Returns the user, first creating a guest if there is none. The default name is random. */
  ensureUser: (name?: string, invite?: string) => Promise<User>;
  /** Call this after a request that signs in, signs out or changes the user. */
  setUser: (user: User | null) => void;
  /** Why the session was ended from elsewhere, until the user dismisses the notice. */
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
    if (userId !== undefined) setSocketUser(userId);
  }, [userId]);

  const session = useMemo((): Session => {
    const randomName = () => {
      const birds = t('guestNames').split(',');
      const bird = birds[Math.floor(Math.random() * birds.length)] ?? '';
      return `${bird} ${10 + Math.floor(Math.random() * 990)}`;
    };
    return {
      user: me?.user,
      inviteOnly: me?.inviteOnly ?? false,
      sendsEmail: me?.sendsEmail ?? false,
      setUser,
      ending,
      dismissEnding,
      async ensureUser(name = '', invite) {
        const known = me?.user ?? (await api('GET /api/me')).user;
        setSocketUser(known?.id ?? null);
        const body = { name: name.trim() || randomName(), invite };
        const user = known ?? (await api('POST /api/guests', { body })).user;
        setUser(user);
        return user;
      },
    };
  }, [me, setUser, ending, dismissEnding, t]);

  return <Context value={session}>{children}</Context>;
}
