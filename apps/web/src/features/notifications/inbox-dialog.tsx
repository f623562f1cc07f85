import { buttonClass, Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState } from 'react';
import { PagedList } from '../../components';
import { api } from '../../data';
import { AwayReminder } from '../days-away';
import { TableRow } from '../table-summary';
import { useInbox } from './inbox';
import { LostOutlets } from './lost-outlets';
import { OwedTurns } from './owed-turns';
import { useHeadline } from './use-headline';

export function InboxDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('inbox');
  const headline = useHeadline();
  const inbox = useInbox();
  // Kept from the first render, since opening the inbox marks them as read and so removes them.
  const [lostOutlets] = useState(inbox.lostOutlets);
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <LostOutlets outlets={lostOutlets} />
      {inbox.turns > 0 && <OwedTurns onOpen={onClose} />}
      <PagedList
        route="GET /api/me/inbox"
        rows={(page) => page.notifications.filter(({ kind }) => kind !== 'turn')}
        onPage={() => api('POST /api/me/inbox/read')}
        empty={t(inbox.turns > 0 ? 'nothingElse' : 'empty')}
      >
        {(notification) => (
          <TableRow
            table={notification.table}
            at={notification.at}
            headline={headline(notification)}
            href={notification.closed && '/'}
            onClick={onClose}
          >
            {!notification.read && t('new')}
          </TableRow>
        )}
      </PagedList>
      <Link href="/account" className={buttonClass()} prefetch={false} onClick={onClose}>
        {t('settings')}
      </Link>
      <AwayReminder onFollow={onClose} />
    </Dialog>
  );
}
