import { Button, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useMutation, useSession } from '../../data';
import { AwayReminder } from '../days-away';
import styles from './lobby.module.css';

export function Welcome() {
  const t = useTranslations();
  const { user, ensureUser } = useSession();
  const { trigger, errorText } = useMutation(() => ensureUser());
  return (
    <div className={styles.welcome}>
      <div>
        <h1>{t('lobby.title')}</h1>
        <p>{t('lobby.subtitle')}</p>
      </div>
      <div className={styles.greeting}>
        {user && (
          <AwayReminder>
            <p role="status">{t('lobby.playingAs', { name: user.name })}</p>
          </AwayReminder>
        )}
        {user === null && <Button onClick={trigger}>{t('account.asGuest')}</Button>}
        <FormError>{errorText}</FormError>
      </div>
    </div>
  );
}
