import { Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { onDemand } from '../../components';
import { requiredContext, useSession } from '../../data';

const CodesDialog = onDemand(async () => (await import('./codes-dialog')).CodesDialog);

/** Makes and shows the recovery codes for a new password. */
type MakeCodes = (password: string, onMade?: () => void) => void;

const [Context, useMakeCodes] = requiredContext<MakeCodes>('AccountNotices');
export { useMakeCodes };

/** Dialogs that stay open across navigation: new recovery codes, and a session's end. */
export function AccountNotices({ children }: { children: ReactNode }) {
  const t = useTranslations('account');
  const { ending, dismissEnding } = useSession();
  const [codesFor, setCodesFor] = useState<{ password: string; onMade?: () => void }>();
  return (
    <Context value={(password, onMade) => setCodesFor({ password, onMade })}>
      {children}
      {codesFor && <CodesDialog {...codesFor} onClose={() => setCodesFor(undefined)} />}
      {ending && (
        <Dialog title={t('ended.title')} onClose={dismissEnding} focusTitle>
          <p>{t(`ended.${ending}`)}</p>
          <p>{t('ended.meaning')}</p>
        </Dialog>
      )}
    </Context>
  );
}
