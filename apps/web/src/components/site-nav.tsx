import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import styles from './site-nav.module.css';

const paths = {
  lobby: '/',
  events: '/events',
  members: '/members',
  leaderboards: '/leaderboards',
};

/** The site's main pages. On a narrow screen it is the header's second row. */
export function SiteNav() {
  const t = useTranslations('site.nav');
  const here = usePathname();
  return (
    <nav className={styles.nav} aria-label={t('title')}>
      {Object.entries(paths).map(([page, path]) => (
        <Link key={page} href={path} prefetch={false} aria-current={path === here && 'page'}>
          {t(page)}
        </Link>
      ))}
    </nav>
  );
}
