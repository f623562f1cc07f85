import type { User } from '@turnstone/contracts';
import { Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { onDemand } from '../site/on-demand';
import { requiredContext } from '../site/required-context';
import { api, reintroduce } from '../site/server';
import { useMe } from './use-me';

const CodesDialog = onDemand(async () => (await import('./codes-dialog')).CodesDialog);

interface Session {
  /** Null for a visitor, and undefined until the server has said. */
  user: User | null | undefined;
  inviteOnly: boolean;
  /** The user, who becomes a guest first if need be: with a made-up name unless one is given. */
  beSomeone: (name?: string, invite?: string) => Promise<User>;
  /** Takes note of a request that changed who the user is. */
  setUser: (user: User | null) => void;
  /** Makes and shows the recovery codes for a new password, over whatever page comes next. */
  makeCodes: (password: string, onMade?: () => void) => void;
}

const [Context, useSession] = requiredContext<Session>('Session');
export { useSession };

export function SessionProvider({ children }: { children: ReactNode }) {
  const t = useTranslations('account');
  const { me, setUser, ending, dismissEnding } = useMe();
  const [codesFor, setCodesFor] = useState<{ password: string; onMade?: () => void }>();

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
      makeCodes: (password, onMade) => setCodesFor({ password, onMade }),
      async beSomeone(name = '', invite) {
        const known = me?.user ?? (await api('GET /api/me')).user;
        reintroduce(known?.id ?? null);
        const body = { name: name.trim() || madeUpName(), invite };
        const someone = known ?? (await api('POST /api/guests', { body })).user;
        setUser(someone);
        return someone;
      },
    };
  }, [me, setUser, t]);

  return (
    <Context value={session}>
      {children}
      {codesFor && <CodesDialog {...codesFor} onClose={() => setCodesFor(undefined)} />}
      {ending && (
        <Dialog title={t('ended.title')} onClose={dismissEnding} cautious>
          <p>{t(`ended.${ending}`)}</p>
          <p>{t('ended.meaning')}</p>
        </Dialog>
      )}
    </Context>
  );
}
