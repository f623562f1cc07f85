import { buttonClass } from '@turnstone/ui';
import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Section } from '../../components';

export function MyData() {
  const t = useTranslations('myAccount.data');
  return (
    <Section title={t('title')} help={t('help')}>
      <a className={buttonClass()} href="/api/me/data" download>
        <Download size={20} aria-hidden />
        {t('download')}
      </a>
    </Section>
  );
}
