import { guideKinds, type GuideKind, type Listing } from '@turnstone/ui';
import { BookOpen, GraduationCap, LayoutGrid } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import styles from './guide-links.module.css';
import { useGameName } from './listings';

const icons = { tutorial: GraduationCap, rules: BookOpen, gallery: LayoutGrid };

export function GuideLinks({ listing, current }: { listing: Listing; current?: GuideKind }) {
  const t = useTranslations('guides');
  const game = useGameName(listing.id);
  return (
    <nav className={styles.links} aria-label={t('label', { game })}>
      {guideKinds
        .filter((kind) => listing.guides[kind])
        .map((kind) => {
          const Icon = icons[kind];
          return (
            <Link
              key={kind}
              href={`/games/${listing.id}/${kind}`}
              aria-current={kind === current ? 'page' : undefined}
              prefetch={false}
            >
              <Icon size={18} aria-hidden />
              {t(kind)}
            </Link>
          );
        })}
    </nav>
  );
}
