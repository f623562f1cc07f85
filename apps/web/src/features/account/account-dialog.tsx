import { Button, buttonClass, Dialog, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { Buttons } from '../../components';
import { api, useMutation, useSession } from '../../data';
import styles from './account.module.css';
import { AuthForm } from './auth-form';

export function AccountDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('account');
  const { user, setUser } = useSession();
  const signOut = useMutation(async () => {
    await api('DELETE /api/sessions');
    setUser(null);
    onClose();
  });
  const link = (href: string, text: string) => (
    <Link href={href} className={buttonClass()} prefetch={false} onClick={onClose}>
      {text}
    </Link>
  );

  return (
    <Dialog title={user?.name ?? t('welcome')} onClose={onClose}>
      {user && (
        <Buttons>
          {link(`/players/${user.id}`, t('profile'))}
          {link('/account', t('settings'))}
          {user.admin && link('/admin', t('admin'))}
        </Buttons>
      )}
      {!user && <AuthForm modes={['signIn', 'register', 'asGuest']} onDone={onClose} />}
      {user?.guest && (
        <>
          <p>{t('youAreGuest')}</p>
          <AuthForm modes={['register', 'signIn']} onDone={onClose} />
          <p className={styles.aside}>{t('guestLeaving')}</p>
        </>
      )}
      <FormError>{signOut.errorText}</FormError>
      {user && <Button onClick={signOut.trigger}>{t('signOut')}</Button>}
    </Dialog>
  );
}
