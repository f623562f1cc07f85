import { DEFAULT_CLUB_NAME } from '@turnstone/contracts';
import { Button, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useClub, useMutation, useSession } from '../../data';
import { AwayReminder } from '../days-away';
import styles from './lobby.module.css';

export function Welcome() {
  const t = useTranslations();
  const { user, ensureUser } = useSession();
  const { name, welcome } = useClub();
  const { trigger, errorText } = useMutation(() => ensureUser());
  return (
    <div className={styles.welcome}>
      <div>
        <h1>
          <bdi>{name === DEFAULT_CLUB_NAME ? t('lobby.title') : name}</bdi>
        </h1>
        <p dir="auto">{welcome || t('lobby.subtitle')}</p>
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
