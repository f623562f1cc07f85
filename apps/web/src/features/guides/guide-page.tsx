'use client';

import { guideKinds, type Guide, type GuideKind, type Listing } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { notFound } from 'next/navigation';
import { Frame, Loading, WhenLoaded } from '../../components';
import { GuideLinks, listingOf, Preload, useGameName, usePart, WithMessages } from '../../games';
import { PlayABot } from '../new-table';
import styles from './guide.module.css';

/** A game's tutorial, rules or gallery. */
export function GuidePage({ game, guide }: { game: string; guide: string }) {
  const t = useTranslations('guides');
  const name = useGameName(game);
  const listing = listingOf(game);
  const kind = guideKinds.find((known) => known === guide);
  const load = kind && listing?.guides[kind];
  if (!listing || !kind || !load) notFound();

  const title = t('title', { game: name, guide: t(kind) });
  return (
    <Frame title={title} heading={title}>
      <div className={kind === 'tutorial' ? styles.table : styles.article}>
        {kind !== 'tutorial' && <GuideLinks listing={listing} current={kind} />}
        <WhenLoaded key={`${game} ${kind}`} fallback={<Loading />}>
          <Preload of={[load]} />
          <Content listing={listing} kind={kind} load={load} />
        </WhenLoaded>
      </div>
    </Frame>
  );
}

function Content(props: { listing: Listing; kind: GuideKind; load: () => Promise<Guide> }) {
  const guide = usePart(props.load);
  const onwards = <PlayABot game={props.listing.id} tone="primary" />;
  return (
    <WithMessages of={guide}>
      <guide.default onwards={onwards} />
      {props.kind === 'rules' && <div className={styles.onwards}>{onwards}</div>}
    </WithMessages>
  );
}
