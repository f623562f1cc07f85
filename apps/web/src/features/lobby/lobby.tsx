'use client';

import { LiveLobby } from '@turnstone/client';
import { takesPart, waitsOn, type TableSummary } from '@turnstone/contracts';
import { Button, buttonClass, FormError } from '@turnstone/ui';
import { Braces, FileUp, Tv } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useCallback } from 'react';
import { Banners, Frame } from '../../components';
import { api, connection, useLive, useMutation, useSession } from '../../data';
import { useOfferedBoards } from '../../games';
import { Chat } from '../chat';
import { CurrentEvents } from '../event-summary';
import { WhoIsOnline } from '../members';
import { useInbox } from '../notifications';
import { GameCard } from './game-card';
import styles from './lobby.module.css';
import { TableList } from './table-list';
import { useLatestMoves } from './use-latest-moves';
import { useFirstLists } from './use-first-lists';
import { Welcome } from './welcome';

/** Hides open tables whose free seats are all reserved. */
const isOfInterest = ({ status, seats }: TableSummary) =>
  status !== 'open' || seats.some((seat) => seat.kind === 'open' && !seat.keptFor);

export function Lobby() {
  const t = useTranslations('lobby');
  const playerId = useSession().user?.id;
  const lobby = useLive(useCallback(() => new LiveLobby(connection(), playerId), [playerId]));
  const boards = useOfferedBoards();
  const more = useMutation(async (after: string) =>
    lobby?.live.append(await api('GET /api/tables', { params: { after } })),
  );

  const first = useFirstLists();
  const lists = lobby && lobby.state.status !== 'loading' ? lobby.state : first;
  const { status = 'loading', listed = [], mine = [], next, skew = 0 } = lists ?? {};
  const others = useLatestMoves(
    listed.filter((table) => isOfInterest(table) && (!playerId || !takesPart(table, playerId))),
  );
  const invitations = useInbox().notifications.flatMap(({ kind, table }) =>
    kind === 'challenge' || kind === 'rematch' ? table : [],
  );

  return (
    <Frame nav yourTurn={mine.some((table) => playerId && waitsOn(table, playerId))}>
      <div className={styles.lobby} data-stale={(first && lists === first) || undefined}>
        <Welcome />
        <CurrentEvents />
        <WhoIsOnline />
        {invitations.length > 0 && (
          <TableList title={t('invitations')} tables={invitations} status={status} skew={skew} />
        )}
        {mine.length > 0 && (
          <TableList title={t('yours')} tables={mine} status={status} skew={skew} />
        )}
        <div className={styles.play}>
          <div className={styles.games}>
            {boards.map((listing) => (
              <GameCard key={listing.id} listing={listing} />
            ))}
          </div>
          <div className={styles.tables}>
            {(['open', 'playing'] as const).map((shown) => (
              <TableList
                key={shown}
                title={t(`${shown}.title`)}
                empty={t(`${shown}.empty`)}
                tables={others.filter((table) => table.status === shown)}
                status={status}
                skew={skew}
              />
            ))}
            <FormError>{more.errorText}</FormError>
            {next && <Button onClick={() => more.trigger(next)}>{t('more')}</Button>}
          </div>
        </div>
        <div className={styles.lists}>
          <div className={styles.club}>
            <h2>{t('chat')}</h2>
            <Chat />
          </div>
          <nav className={styles.club} aria-labelledby="club">
            <h2 id="club">{t('club')}</h2>
            <Link href="/tv" className={buttonClass()} prefetch={false}>
              <Tv size={20} aria-hidden />
              {t('tv')}
            </Link>
            <Link href="/import" className={buttonClass()} prefetch={false}>
              <FileUp size={20} aria-hidden />
              {t('import')}
            </Link>
            <a href="/api/docs" className={buttonClass()}>
              <Braces size={20} aria-hidden />
              {t('api')}
            </a>
          </nav>
        </div>
        <p className={styles.credit}>{t('credit')}</p>
      </div>
      <Banners />
    </Frame>
  );
}
