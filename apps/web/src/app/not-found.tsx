'use client';

import { useTranslations } from 'next-intl';
import { DeadEnd } from '../site/dead-end';

export default function NotFound() {
  const t = useTranslations('deadEnd');
  return <DeadEnd title={t('noPage')}>{t('noPageHelp')}</DeadEnd>;
}
