'use client';

import { guideKinds, type Guide, type GuideKind, type Listing } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { notFound } from 'next/navigation';
import { Suspense, useSyncExternalStore } from 'react';
import { Frame, Loading } from '../../components';
import { GuideLinks, listingOf, useGameName, usePart, WithMessages } from '../../games';
import { PlayABot } from '../new-table';
import styles from './guide.module.css';

/** A game's tutorial, rules or gallery. */
export function GuidePage({ game, guide }: { game: string; guide: string }) {
  const t = useTranslations('guides');
  const name = useGameName(game);
  const isHydrated = useIsHydrated();
  const listing = listingOf(game);
  const kind = guideKinds.find((known) => known === guide);
  const load = kind && listing?.guides[kind];
  if (!listing || !kind || !load) notFound();

  const title = t('title', { game: name, guide: t(kind) });
  return (
    <Frame title={title} heading={title}>
      <div className={kind === 'tutorial' ? styles.table : styles.article}>
        {kind !== 'tutorial' && <GuideLinks listing={listing} current={kind} />}
        <Suspense fallback={<Loading />}>
          {isHydrated ? <Content listing={listing} kind={kind} load={load} /> : <Loading />}
        </Suspense>
      </div>
    </Frame>
  );
}

const neverChanges = () => () => undefined;

/** A guide's styles and handlers come with its script, so drawn by the server it would be bare and deaf. */
function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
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
