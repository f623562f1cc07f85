import { Button, Complaint } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useSession } from '../account/session';
import { useAttempt } from '../site/use-attempt';
import styles from './lobby.module.css';

export function Welcome() {
  const t = useTranslations();
  const { user, beSomeone } = useSession();
  const { attempt, complaint } = useAttempt();
  return (
    <div className={styles.welcome}>
      <div>
        <h1>{t('lobby.title')}</h1>
        <p>{t('lobby.subtitle')}</p>
      </div>
      <div className={styles.greeting}>
        {user && <p role="status">{t('lobby.playingAs', { name: user.name })}</p>}
        {user === null && (
          <Button onClick={() => attempt(() => beSomeone())}>{t('account.asGuest')}</Button>
        )}
        <Complaint>{complaint}</Complaint>
      </div>
    </div>
  );
}
