'use client';

import type { Leaderboard } from '@turnstone/contracts';
import { buttonClass, type Listing } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { Buttons, RowText, Page, PagedList, Section } from '../../components';
import styles from '../../components/sections.module.css';
import { useSession } from '../../data';
import { useAbout, useBoards, useGameName } from '../../games';

type Row = Leaderboard['leaders' | 'provisional'][number];

export function LeaderboardPage() {
  const t = useTranslations('ratings');
  const boards = useBoards();
  const aboutOf = useAbout();
  return (
    <Page title={t('leaderboards')} lead={t('whoIsListed')}>
      <Buttons>
        {boards.map(({ id }) => (
          <Link key={id} href={`#${id}`} className={buttonClass()} prefetch={false} replace>
            {aboutOf(id).name}
          </Link>
        ))}
      </Buttons>
      {boards.map((listing) => (
        <Leaders key={listing.id} listing={listing} />
      ))}
    </Page>
  );
}

function Leaders({ listing: { id: game } }: { listing: Listing }) {
  const t = useTranslations('ratings');
  const { user } = useSession();
  const noteOn = (row: Row) =>
    'met' in row
      ? t('provisional', { beaten: row.beaten, met: row.met })
      : t('games', { count: row.rating.games });
  return (
    <Section id={game} title={useGameName(game)}>
      <PagedList
        route="GET /api/leaderboards/:game"
        params={{ game }}
        rows={(page): Row[] => [...page.leaders, ...page.provisional]}
        empty={t('noLeaders')}
      >
        {(row, _, index) => (
          <Link
            href={`/players/${row.player.id}`}
            className={styles.row}
            aria-current={row.player.id === user?.id || undefined}
            prefetch={false}
          >
            <span className={styles.figure}>{row.rating.provisional ? '–' : `${index + 1}.`}</span>
            <RowText note={noteOn(row)}>{row.player.name}</RowText>
            <span className={styles.figure}>
              {row.rating.points}
              {row.rating.provisional && '?'}
            </span>
          </Link>
        )}
      </PagedList>
    </Section>
  );
}
