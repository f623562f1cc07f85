import type { Notification } from '@turnstone/contracts';
import { usePathname } from 'next/navigation';
import { useEffect } from 'react';
import { Toast } from '../../components';
import { api } from '../../data';
import { useHeadline } from './use-headline';

/** If this fails, the toast stays, and can be dismissed again. */
const markRead = (id: string) =>
  void api('POST /api/me/inbox/read', { body: { id } }).catch(() => undefined);

export default function UnreadToast({ notification }: { notification: Notification }) {
  const headline = useHeadline();
  const path = `/t/${notification.table.id}`;
  const isAtTable = usePathname() === path;

  // An accepted invitation needs no toast at its own table.
  const seen = isAtTable && notification.kind === 'accepted' ? notification.id : undefined;
  useEffect(() => {
    if (seen) markRead(seen);
  }, [seen]);

  if (seen) return null;
  const mayGo = !isAtTable && !notification.closed && notification.kind !== 'removed';
  return (
    <Toast
      text={headline(notification)}
      tablePath={mayGo ? path : undefined}
      onClose={() => markRead(notification.id)}
    />
  );
}
