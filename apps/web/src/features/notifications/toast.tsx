import type { Notification } from '@turnstone/contracts';
import { Button, buttonClass } from '@turnstone/ui';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useEffect } from 'react';
import { api } from '../../data';
import styles from './toast.module.css';
import { useHeadline } from './use-headline';

/** If this fails, the toast stays, and can be dismissed again. */
const markRead = (id: string) =>
  void api('POST /api/me/inbox/read', { body: { id } }).catch(() => undefined);

export default function Toast({ notification }: { notification: Notification }) {
  const t = useTranslations();
  const headline = useHeadline();
  const path = `/t/${notification.table.id}`;
  const isAtTable = usePathname() === path;

  // An accepted invitation needs no toast at its own table.
  const seen = isAtTable && notification.kind === 'accepted' ? notification.id : undefined;
  useEffect(() => {
    if (seen) markRead(seen);
  }, [seen]);

  if (seen) return null;
  return (
    <aside className={styles.toast} aria-label={t('inbox.new')}>
      <p role="alert">{headline(notification)}</p>
      {!isAtTable && !notification.closed && notification.kind !== 'removed' && (
        <Link href={path} className={buttonClass('primary')} prefetch={false}>
          {t('inbox.toTable')}
        </Link>
      )}
      <Button tone="quiet" aria-label={t('ui.close')} onClick={() => markRead(notification.id)}>
        <X aria-hidden />
      </Button>
    </aside>
  );
}
