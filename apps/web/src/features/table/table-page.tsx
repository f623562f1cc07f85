'use client';

import { tableIsGone } from '@turnstone/client';
import { usePageMark } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { Banners, ErrorPage, Frame, Loading, WhenLoaded } from '../../components';
import { listingOf, useGameName } from '../../games';
import { GameTable } from './game-table';
import { isViewersTurn } from './table-context';
import styles from './table.module.css';
import { useFollowRematch } from './use-follow-rematch';
import { useTable } from './use-table';

const WaitingRoom = dynamic(() => import('./waiting-room'));

interface Props {
  id: string;
  onTv?: boolean;
  /** Keeps a TV from following the players to a rematch. */
  staysPut?: boolean;
}

/** A table, from waiting for players to the final scores. On a TV, everybody is a spectator. */
export function TablePage({ id, onTv = false, staysPut = false }: Props) {
  const t = useTranslations();
  const { live, state, isStale } = useTable(id, onTv);
  const table = state?.table;
  const gameName = useGameName(table?.game ?? '');
  const ownName = table?.status === 'open' ? gameName : (table?.name ?? gameName);
  const name = table?.event
    ? t('atEvent.heading', { round: table.event.round, name: ownName })
    : ownName;
  const listing = table && listingOf(table.game);

  usePageMark(onTv ? 'shows-tv' : undefined);
  useFollowRematch(onTv && !staysPut ? state?.rematchId : undefined);

  if (tableIsGone(state?.problem) || (table && !listing)) {
    return <ErrorPage title={t('deadEnd.noTable')}>{t('deadEnd.noTableHelp')}</ErrorPage>;
  }

  const waiting = (
    <>
      <Loading />
      <Banners problem={state?.problem} />
    </>
  );
  return (
    <div className={onTv ? styles.tv : undefined} data-stale={isStale || undefined}>
      <Frame
        title={name}
        heading={name || t('table.title')}
        yourTurn={table && isViewersTurn(table)}
      >
        {/* Each stage loads parts of its own. */}
        <WhenLoaded key={table && String(table.status === 'open')} fallback={waiting}>
          {!state || !table || !listing ? (
            waiting
          ) : table.status === 'open' ? (
            <WaitingRoom table={table} listing={listing} problem={state.problem} onTv={onTv} />
          ) : (
            <GameTable listing={listing} live={live} state={state} table={table} onTv={onTv} />
          )}
        </WhenLoaded>
      </Frame>
    </div>
  );
}
