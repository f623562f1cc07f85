import { useTranslations } from 'next-intl';
import styles from './fair-deal.module.css';

/** What a table has published of its deal. */
export function Commitment({ hash }: { hash: string }) {
  const t = useTranslations('fairDeal');
  return (
    <details className={styles.commitment}>
      <summary>{t('title')}</summary>
      <p>{t('promise')}</p>
      <code>{hash}</code>
    </details>
  );
}
