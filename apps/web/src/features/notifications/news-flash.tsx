import { Button, buttonClass } from '@turnstone/ui';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useEffect } from 'react';
import { api } from '../../data';
import { useInbox } from './inbox';
import styles from './news-flash.module.css';
import { useHeadline } from './use-headline';

/** If this fails, the news stays, and can be dismissed again. */
const markRead = (id: string) =>
  void api('POST /api/me/inbox/read', { body: { id } }).catch(() => undefined);

/** Says on any page what somebody has just done about the user's table or seat, until that is read. */
export function NewsFlash() {
  const t = useTranslations();
  const headline = useHeadline();
  const news = useInbox().notifications.find(({ by, read }) => by && !read);
  const path = `/t/${news?.table.id ?? ''}`;
  const isThere = usePathname() === path;

  // At its own table, an acceptance is plain to see.
  const seen = isThere && news?.kind === 'accepted' ? news.id : undefined;
  useEffect(() => {
    if (seen) markRead(seen);
  }, [seen]);

  if (!news || seen) return null;
  return (
    <aside className={styles.flash} aria-label={t('inbox.new')}>
      <p role="alert">{headline(news)}</p>
      {!isThere && !news.closed && news.kind !== 'removed' && (
        <Link href={path} className={buttonClass('primary')} prefetch={false}>
          {t('inbox.toTable')}
        </Link>
      )}
      <Button tone="quiet" aria-label={t('ui.close')} onClick={() => markRead(news.id)}>
        <X aria-hidden />
      </Button>
    </aside>
  );
}
