import { Button, buttonClass, Complaint, Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState } from 'react';
import { Buttons } from '../site/sections';
import { api } from '../site/server';
import { useAttempt } from '../site/use-attempt';
import styles from './account.module.css';
import { FreshCodes } from './fresh-codes';
import { useSession } from './session';
import { WayIn, type Entered } from './way-in';

export function AccountDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('account');
  const { user, setUser } = useSession();
  const { attempt, complaint } = useAttempt();
  const [codes, setCodes] = useState<string[]>();

  const entered = ({ user, codes }: Entered) => {
    setUser(user);
    if (codes) setCodes(codes);
    else onClose();
  };
  const leave = async () => {
    await api('DELETE /api/sessions');
    setUser(null);
    onClose();
  };
  const link = (href: string, text: string) => (
    <Link href={href} className={buttonClass()} prefetch={false} onClick={onClose}>
      {text}
    </Link>
  );

  if (codes) {
    return (
      <Dialog key="codes" title={t('codesTitle')} onClose={onClose}>
        <FreshCodes codes={codes} onKept={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={user?.name ?? t('welcome')} onClose={onClose}>
      {user && (
        <Buttons>
          {link(`/players/${user.id}`, t('profile'))}
          {link('/account', t('settings'))}
          {user.admin && link('/admin', t('admin'))}
        </Buttons>
      )}
      {!user && <WayIn ways={['signIn', 'register', 'asGuest']} onEntered={entered} />}
      {user?.guest && (
        <>
          <p>{t('youAreGuest')}</p>
          <WayIn ways={['register', 'signIn']} onEntered={entered} />
          <p className={styles.aside}>{t('guestLeaving')}</p>
        </>
      )}
      <Complaint>{complaint}</Complaint>
      {user && <Button onClick={() => attempt(leave)}>{t('signOut')}</Button>}
    </Dialog>
  );
}
