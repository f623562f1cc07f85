import { useTranslations } from 'next-intl';
import { DeadEnd } from '../components';

export default function NoPage() {
  const t = useTranslations('deadEnd');
  return <DeadEnd title={t('noPage')}>{t('noPageHelp')}</DeadEnd>;
}
