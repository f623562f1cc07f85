'use client';

import type { GameInfo, PlayerRef } from '@turnstone/contracts';
import { Button } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Buttons, ErrorPage, Frame, Loading, Page, PagedList, Section } from '../../components';
import { usePreferences, useQuery, useSession } from '../../data';
import { listingOf } from '../../games';
import { ConductDialog } from '../chat';
import { NewTableDialog, useGames } from '../new-table';
import { changeText } from '../ratings';
import { TableRow } from '../table-summary';
import { Career } from './career';

export function ProfilePage({ id }: { id: string }) {
  const t = useTranslations('profile');
  const format = useFormatter();
  const { user } = useSession();
  const { data, errorText } = useQuery('GET /api/players/:player', { player: id });

  if (errorText) return <ErrorPage title={t('title')}>{errorText}</ErrorPage>;
  if (!data) {
    return (
      <Frame>
        <Loading />
      </Frame>
    );
  }
  const { player, owner, careers } = data;
  const date = format.dateTime(new Date(data.since), { dateStyle: 'long' });
  const lead = owner
    ? t('botOf', { name: owner.name })
    : t(player.guest ? 'guestSince' : 'memberSince', { date });
  return (
    <Page title={player.name} lead={lead}>
      {user?.id !== id && <PlayerActions player={player} />}
      {careers.map((career) => (
        <Career key={career.game} career={career} />
      ))}
      <History key={user?.id} player={id} />
    </Page>
  );
}

function PlayerActions({ player }: { player: PlayerRef }) {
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
  return (
    <Section title={t('history')}>
      <PagedList
        route="GET /api/players/:player/games"
        params={{ player }}
        rows={(page) => page.games}
        empty={t('noGames')}
      >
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
