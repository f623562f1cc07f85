'use client';

import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import styles from '../components/states.module.css';

/** It has no frame, which may be what failed. A reload also cures scripts that an upgrade replaced. */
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
