import { Button } from '@turnstone/ui';
import { CircleUserRound } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { onDemand } from '../../components';
import { useSession } from '../../data';
import styles from './account.module.css';

const AccountDialog = onDemand(async () => (await import('./account-dialog')).AccountDialog);

export function AccountButton() {
  const t = useTranslations('account');
  const { user } = useSession();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" className={styles.button} onClick={() => setOpen(true)}>
        <CircleUserRound aria-hidden />
        <bdi>{user ? user.name : t('signIn')}</bdi>
      </Button>
      {open && <AccountDialog onClose={() => setOpen(false)} />}
    </>
  );
}
