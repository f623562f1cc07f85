'use client';

import type { GameInfo, PlayerRef } from '@turnstone/contracts';
import { Button } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useCallback, useState } from 'react';
import { useSession } from '../account/session';
import { ConductDialog } from '../chat/conduct-dialog';
import { listingOf } from '../games/listings';
import { NewTableDialog } from '../lobby/new-table-dialog';
import { TableRow } from '../lobby/table-row';
import { useGames } from '../lobby/use-games';
import { changeText } from '../ratings/points';
import { DeadEnd } from '../site/dead-end';
import { Frame } from '../site/frame';
import { Loading } from '../site/loading';
import { Buttons, Page, Section } from '../site/sections';
import { PagedList } from '../site/paged-list';
import { usePreferences } from '../site/preferences';
import { api } from '../site/server';
import { useLoaded } from '../site/use-loaded';
import { Career } from './career';

export function ProfilePage({ id }: { id: string }) {
  const t = useTranslations('profile');
  const format = useFormatter();
  const { user } = useSession();
  const { value, failure } = useLoaded(
    useCallback(() => api('GET /api/players/:player', { params: { player: id } }), [id]),
  );

  if (failure) return <DeadEnd title={t('title')}>{failure}</DeadEnd>;
  if (!value) {
    return (
      <Frame>
        <Loading />
      </Frame>
    );
  }
  const { player, owner, careers } = value;
  const date = format.dateTime(new Date(value.since), { dateStyle: 'long' });
  const lead = owner
    ? t('botOf', { name: owner.name })
    : t(player.guest ? 'guestSince' : 'memberSince', { date });
  return (
    <Page title={player.name} lead={lead}>
      {user?.id !== id && <Approaches player={player} />}
      {careers.map((career) => (
        <Career key={career.game} career={career} />
      ))}
      <History key={user?.id} player={id} />
    </Page>
  );
}

function Approaches({ player }: { player: PlayerRef }) {
  const t = useTranslations('profile');
  const { locale } = usePreferences();
  const { user } = useSession();
  const games = useGames();
  const [open, setOpen] = useState<GameInfo | 'conduct'>();
  const close = () => setOpen(undefined);
  return (
    <Buttons>
      {!player.guest &&
        games.map((game) => (
          <Button key={game.id} tone="primary" onClick={() => setOpen(game)}>
            {t('challenge', { game: listingOf(game.id)?.about[locale].name ?? game.id })}
          </Button>
        ))}
      {user && <Button onClick={() => setOpen('conduct')}>{t('conduct')}</Button>}
      {open === 'conduct' && <ConductDialog player={player} onClose={close} />}
      {typeof open === 'object' && <NewTableDialog game={open} opponent={player} onClose={close} />}
    </Buttons>
  );
}

function History({ player }: { player: string }) {
  const t = useTranslations('profile');
  const load = useCallback(
    async (page: { after?: string }) => {
      const { games: rows, next } = await api('GET /api/players/:player/games', {
        params: { player, ...page },
      });
      return { rows, next };
    },
    [player],
  );
  return (
    <Section title={t('history')}>
      <PagedList load={load} empty={t('noGames')}>
        {({ table, endedAt, outcome, change }) => (
          <TableRow table={table} at={endedAt} href={`/t/${table.id}/replay`}>
            {t(`outcome.${table.playedOn ? 'playedOn' : (outcome ?? 'none')}`)}{' '}
            {change !== null && changeText(change)}
          </TableRow>
        )}
      </PagedList>
    </Section>
  );
}
