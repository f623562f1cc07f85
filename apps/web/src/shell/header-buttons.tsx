import { Button } from '@turnstone/ui';
import { Settings2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { AccountButton } from '../features/account';
import { Bell } from '../features/notifications';
import { PreferencesDialog } from './preferences-dialog';

export function HeaderButtons() {
  const t = useTranslations('site');
  const [open, setOpen] = useState(false);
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
