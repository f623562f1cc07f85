import { useTranslations } from 'next-intl';
import styles from './states.module.css';

export function Loading() {
  const t = useTranslations('site');
  return (
    <div className={styles.state} role="status">
      <span className={styles.spinner} />
      <p>{t('loading')}</p>
    </div>
  );
}
