'use client';

import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { DeadEnd } from '../site/dead-end';

export default function Failed() {
  const t = useTranslations('deadEnd');
  // A reload also cures a page whose scripts an upgrade has replaced.
  const reload = <Button onClick={() => location.reload()}>{t('reload')}</Button>;
  return (
    <DeadEnd title={t('failed')} remedy={reload}>
      {t('failedHelp')}
    </DeadEnd>
  );
}
