import { buttonClass, Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState } from 'react';
import { PagedList } from '../../components';
import { api } from '../../data';
import { TableRow } from '../table-summary';
import { useInbox } from './inbox';
import { LostOutlets } from './lost-outlets';
import { useHeadline } from './use-headline';

export function InboxDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('inbox');
  const headline = useHeadline();
  // Opening the inbox marks them as read, which takes them out of it.
  const [lostOutlets] = useState(useInbox().lostOutlets);
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <LostOutlets outlets={lostOutlets} />
      <PagedList
        route="GET /api/me/inbox"
        rows={(page) => page.notifications}
        onPage={() => api('POST /api/me/inbox/read')}
        empty={t('empty')}
      >
        {(news) => (
          <TableRow
            table={news.table}
            at={news.at}
            headline={headline(news)}
            href={news.closed && '/'}
            onClick={onClose}
          >
            {!news.read && t('new')}
          </TableRow>
        )}
      </PagedList>
      <Link href="/account" className={buttonClass()} prefetch={false} onClick={onClose}>
        {t('settings')}
      </Link>
    </Dialog>
  );
}
