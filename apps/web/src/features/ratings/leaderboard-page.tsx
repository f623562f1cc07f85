'use client';

import { buttonClass, type Listing } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { Buttons, RowText, Page, PagedList, Section } from '../../components';
import styles from '../../components/sections.module.css';
import { useSession } from '../../data';
import { useAbout, useBoards, useGameName } from '../../games';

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
  return (
    <Section id={game} title={useGameName(game)}>
      <PagedList
        route="GET /api/leaderboards/:game"
        params={{ game }}
        rows={(page) => page.leaders}
        empty={t('noLeaders')}
      >
        {({ player, rating }, _, index) => (
          <Link
            href={`/players/${player.id}`}
            className={styles.row}
            aria-current={player.id === user?.id || undefined}
            prefetch={false}
          >
            <span className={styles.figure}>{index + 1}.</span>
            <RowText note={t('games', { count: rating.games })}>{player.name}</RowText>
            <span className={styles.figure}>{rating.points}</span>
          </Link>
        )}
      </PagedList>
    </Section>
  );
}
