import { useTranslations } from 'next-intl';
import { ErrorPage } from '../components';

export default function NotFoundPage() {
  const t = useTranslations('deadEnd');
  return <ErrorPage title={t('noPage')}>{t('noPageHelp')}</ErrorPage>;
}
