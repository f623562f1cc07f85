'use client';

import { LiveLobby } from '@turnstone/client';
import { takesPart, waitsOn } from '@turnstone/contracts';
import { Button, Complaint } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { useSession } from '../account/session';
import { boards } from '../games/boards';
import { Banners } from '../site/banners';
import { Frame } from '../site/frame';
import { api, connection } from '../site/server';
import { useAttempt } from '../site/use-attempt';
import { useConnectionState, useLive } from '../site/use-live';
import { GameCard } from './game-card';
import styles from './lobby.module.css';
import { TableList } from './table-list';
import { useGames } from './use-games';
import { Welcome } from './welcome';

export function Lobby() {
  const t = useTranslations('lobby');
  const playerId = useSession().user?.id;
  const lobby = useLive(useCallback(() => new LiveLobby(connection(), playerId), [playerId]));
  const games = useGames(useConnectionState()?.status === 'online');
  const { attempt, complaint } = useAttempt();

  const { status = 'loading', listed = [], mine = [], next } = lobby?.state ?? {};
  const others = listed.filter((table) => !playerId || !takesPart(table, playerId));
  const showMore = (after: string) =>
    attempt(async () => lobby?.live.append(await api('GET /api/tables', { params: { after } })));

  return (
    <Frame calling={mine.some((table) => playerId && waitsOn(table, playerId))}>
      <div className={styles.lobby}>
        <Welcome />
        {mine.length > 0 && (
          <div className={styles.mine}>
            <TableList title={t('yours')} tables={mine} status={status} />
          </div>
        )}
        <div className={styles.games}>
          {boards.map((listing) => (
            <GameCard
              key={listing.id}
              listing={listing}
              info={games.find(({ id }) => id === listing.id)}
            />
          ))}
        </div>
        <div className={styles.lists}>
          {(['open', 'playing'] as const).map((shown) => (
            <TableList
              key={shown}
              title={t(`${shown}.title`)}
              empty={t(`${shown}.empty`)}
              tables={others.filter((table) => table.status === shown)}
              status={status}
            />
          ))}
        </div>
        <Complaint>{complaint}</Complaint>
        {next && <Button onClick={() => showMore(next)}>{t('more')}</Button>}
        <p className={styles.credit}>{t('credit')}</p>
      </div>
      <Banners />
    </Frame>
  );
}
