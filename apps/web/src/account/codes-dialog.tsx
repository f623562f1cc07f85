import { Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { FreshCodes } from './fresh-codes';

export function CodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }) {
  const t = useTranslations('account');
  return (
    <Dialog title={t('codesTitle')} onClose={onClose}>
      <FreshCodes codes={codes} onKept={onClose} />
    </Dialog>
  );
}
