'use client';

import { catalog } from '@turnstone/catalog';
import { LiveTable, tableIsGone } from '@turnstone/client';
import { seatsOf } from '@turnstone/contracts';
import { reelOf } from '@turnstone/records';
import { useTranslations } from 'next-intl';
import { useCallback, useMemo } from 'react';
import { useSession } from '../account/session';
import { useGameName } from '../games/listings';
import { Banners } from '../site/banners';
import { DeadEnd } from '../site/dead-end';
import { Frame } from '../site/frame';
import { Loading } from '../site/loading';
import { api, connection } from '../site/server';
import { useLive } from '../site/use-live';
import { useLoaded } from '../site/use-loaded';
import { filmOfReel, publicMoments, type Film } from './film';
import { Replay } from './replay';

/** The replay of a table's game. While that runs, it grows with it. */
export function ReplayPage({ id }: { id: string }) {
  const t = useTranslations();
  const { user } = useSession();
  const watch = useCallback(() => new LiveTable(connection(), id, 'spectator'), [id]);
  const state = useLive(watch)?.state;
  const table = state?.table;
  const title = t('replay.title', { game: useGameName(table?.game ?? '') });

  const isFinished = table?.status === 'finished';
  const { value: whole, problem } = useLoaded(
    useCallback(async () => {
      if (!isFinished) return undefined;
      return filmOfReel(
        reelOf(await api('GET /api/tables/:id/export', { params: { id } }), catalog),
      );
    }, [id, isFinished]),
  );
  const momentAt = useMemo(() => publicMoments(id), [id]);

  if (tableIsGone(state?.problem))
    return <DeadEnd title={t('deadEnd.noTable')}>{t('deadEnd.noTableHelp')}</DeadEnd>;
  if (table?.status === 'open')
    return <DeadEnd title={title}>{t('problems.table-not-started')}</DeadEnd>;
  const film: Film | undefined = isFinished ? whole : table && { ...table, momentAt };
  return (
    <Frame title={table && title} heading={table ? title : t('table.title')}>
      {film && table && user !== undefined ? (
        <Replay film={film} last={table.seq} tableId={id} ownSeat={seatsOf(table, user?.id)[0]} />
      ) : (
        <Loading />
      )}
      <Banners problem={problem ?? state?.problem} />
    </Frame>
  );
}
