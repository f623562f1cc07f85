'use client';

import { LiveTable, tableIsGone } from '@turnstone/client';
import { useTranslations } from 'next-intl';
import { lazy, Suspense, useCallback, useEffect } from 'react';
import { Banners, ErrorPage, Frame, Loading } from '../../components';
import { connection, useLive } from '../../data';
import { listingOf, useGameName } from '../../games';
import { GameTable } from './game-table';
import { isViewersTurn } from './table-context';
import styles from './table.module.css';
import { useFollowRematch } from './use-follow-rematch';

const WaitingRoom = lazy(() => import('./waiting-room'));

interface Props {
  id: string;
  onTv?: boolean;
  /** Keeps a TV from following the players to a rematch. */
  staysPut?: boolean;
}

/** A table, from waiting for players to the final scores. On a TV, everybody is a spectator. */
export function TablePage({ id, onTv = false, staysPut = false }: Props) {
  const t = useTranslations();
  const followed = useLive(
    useCallback(() => new LiveTable(connection(), id, onTv ? 'onlooker' : undefined), [id, onTv]),
  );
  const { live, state } = followed ?? {};
  const table = state?.table;
  const gameName = useGameName(table?.game ?? '');
  const ownName = table?.status === 'open' ? gameName : (table?.name ?? gameName);
  const name = table?.event
    ? t('atEvent.heading', { round: table.event.round, name: ownName })
    : ownName;
  const listing = table && listingOf(table.game);

  // A phone may have missed steps while it slept.
  useEffect(() => {
    const check = () => void live?.heartbeat();
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, [live]);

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
    <div className={onTv ? styles.tv : undefined}>
      <Frame
        title={name}
        heading={name || t('table.title')}
        yourTurn={table && isViewersTurn(table)}
      >
        <Suspense fallback={waiting}>
          {!live || !state || !table || !listing ? (
            waiting
          ) : table.status === 'open' ? (
            <WaitingRoom table={table} listing={listing} problem={state.problem} onTv={onTv} />
          ) : (
            <GameTable listing={listing} live={live} state={state} table={table} onTv={onTv} />
          )}
        </Suspense>
      </Frame>
    </div>
  );
}
