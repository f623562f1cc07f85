import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { ShownOnce } from '../../components';

export function FreshCodes({ codes, onKept }: { codes: string[]; onKept: () => void }) {
  const t = useTranslations('account');
  return (
    <>
      <ShownOnce help={t('codesHelp')} secret={codes.join('\n')} />
      <Button tone="primary" onClick={onKept}>
        {t('codesKept')}
      </Button>
    </>
  );
}
