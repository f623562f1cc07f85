import { Button } from '@turnstone/ui';
import { Settings2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { onDemand } from '../components';
import { useSession } from '../data';
import { AccountButton } from '../features/account';
import { Bell } from '../features/notifications';

const PreferencesDialog = onDemand(
  async () => (await import('./preferences-dialog')).PreferencesDialog,
);

export function HeaderButtons() {
  const t = useTranslations('site');
  const [open, setOpen] = useState(false);
  // Their widths depend on who reads, so they would move.
  if (useSession().user === undefined) return null;
  return (
    <>
      <Button tone="quiet" aria-label={t('preferences')} onClick={() => setOpen(true)}>
        <Settings2 aria-hidden />
      </Button>
      <Bell />
      <AccountButton />
      {open && <PreferencesDialog onClose={() => setOpen(false)} />}
    </>
  );
}
