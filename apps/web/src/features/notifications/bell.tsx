import { Button } from '@turnstone/ui';
import { Bell as BellIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { onDemand } from '../../components';
import { useSession } from '../../data';
import styles from './bell.module.css';
import { useInbox } from './inbox';

const InboxDialog = onDemand(async () => (await import('./inbox-dialog')).InboxDialog);

/** Counts the turns that the user owes, and has a dot while anything is unread. */
export function Bell() {
  const t = useTranslations('inbox');
  const { user } = useSession();
  const { unread, turns } = useInbox();
  const [open, setOpen] = useState(false);
  if (!user) return null;
  return (
    <>
      <Button
        tone="quiet"
        className={styles.bell}
        aria-label={t('button', { unread, turns })}
        onClick={() => setOpen(true)}
      >
        <BellIcon aria-hidden />
        {unread > 0 && <i />}
        {turns > 0 && <b aria-hidden>{turns}</b>}
      </Button>
      {open && <InboxDialog onClose={() => setOpen(false)} />}
    </>
  );
}
