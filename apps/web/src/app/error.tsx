'use client';

import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import styles from '../components/states.module.css';

/**
 * Has no `Frame`, which may be what failed. A reload also fixes scripts left over from an upgrade.
 */
export default function Failed() {
  const t = useTranslations('deadEnd');
  return (
    <main className={styles.state}>
      <title>{t('failed')}</title>
      <h1>{t('failed')}</h1>
      <p>{t('failedHelp')}</p>
      <Button tone="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </main>
  );
}
