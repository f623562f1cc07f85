'use client';

import { catalog } from '@turnstone/catalog';
import { LiveTable, tableIsGone } from '@turnstone/client';
import { seatsOf } from '@turnstone/contracts';
import { replayOf } from '@turnstone/records';
import { useTranslations } from 'next-intl';
import { useCallback, useMemo } from 'react';
import { Banners, ErrorPage, Frame, Loading } from '../../components';
import { api, connection, useFetch, useLive, useSession } from '../../data';
import { useGameName } from '../../games';
import { Replay } from './replay';
import { wholeGame, publicMoments, type ReplaySource } from './replay-source';

/** The replay of a table's game. While that runs, it grows with it. */
export function ReplayPage({ id }: { id: string }) {
  const t = useTranslations();
  const { user } = useSession();
  const watch = useCallback(() => new LiveTable(connection(), id, 'spectator'), [id]);
  const state = useLive(watch)?.state;
  const table = state?.table;
  const title = t('replay.title', { game: useGameName(table?.game ?? '') });

  const isFinished = table?.status === 'finished';
  const { data: whole, problem } = useFetch(isFinished ? ['replay', id] : null, async () =>
    wholeGame(replayOf(await api('GET /api/tables/:id/export', { params: { id } }), catalog)),
  );
  const momentAt = useMemo(() => publicMoments(id), [id]);

  if (tableIsGone(state?.problem))
    return <ErrorPage title={t('deadEnd.noTable')}>{t('deadEnd.noTableHelp')}</ErrorPage>;
  if (table?.status === 'open')
    return <ErrorPage title={title}>{t('problems.table-not-started')}</ErrorPage>;
  const source: ReplaySource | undefined = isFinished ? whole : table && { ...table, momentAt };
  return (
    <Frame title={table && title} heading={table ? title : t('table.title')}>
      {source && table && user !== undefined ? (
        <Replay
          source={source}
          last={table.seq}
          tableId={id}
          ownSeat={seatsOf(table, user?.id)[0]}
        />
      ) : (
        <Loading />
      )}
      <Banners problem={problem ?? state?.problem} />
    </Frame>
  );
}
