'use client';

import type { GameInfo, PlayerRef } from '@turnstone/contracts';
import { Button } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Buttons, ErrorPage, Frame, Loading, Page, Section } from '../../components';
import { api, useFetch, useSession } from '../../data';
import { listingOf, useAbout, useGames } from '../../games';
import { ConductDialog } from '../chat';
import { isSolo, NewTableDialog } from '../new-table';
import { Career } from './career';
import { History } from './history';

export function ProfilePage({ id }: { id: string }) {
  const t = useTranslations('profile');
  const format = useFormatter();
  const { user } = useSession();
  // The head-to-head records depend on who reads them.
  const { data, errorText } = useFetch(
    user === undefined ? null : ['profile', id, user?.id],
    () => api('GET /api/players/:player', { params: { player: id } }),
    { keepPreviousData: true },
  );

  if (errorText) return <ErrorPage title={t('title')}>{errorText}</ErrorPage>;
  if (!data) {
    return (
      <Frame>
        <Loading />
      </Frame>
    );
  }
  const { player, owner, careers, headToHead } = data;
  const date = format.dateTime(new Date(data.since), { dateStyle: 'long' });
  const lead = owner
    ? t('botOf', { name: owner.name })
    : t(player.guest ? 'guestSince' : 'memberSince', { date });
  return (
    <Page title={player.name} lead={lead}>
      {user?.id !== id && <PlayerActions player={player} />}
      {careers.map((career) => (
        <Career
          key={career.game}
          career={career}
          rivals={headToHead.filter(({ game }) => game === career.game)}
        />
      ))}
      <History key={user?.id} player={player.id} careers={careers} />
    </Page>
  );
}

function PlayerActions({ player }: { player: PlayerRef }) {
  const t = useTranslations('profile');
  const aboutOf = useAbout();
  const { user } = useSession();
  const games = useGames().filter((game) => listingOf(game.id) && !isSolo(game));
  const [open, setOpen] = useState<GameInfo | 'conduct'>();
  const close = () => setOpen(undefined);
  return (
    <>
      {!player.guest && (
        <Section title={t('challengeTitle')}>
          <Buttons>
            {games.map((game) => (
              <Button
                key={game.id}
                aria-label={t('challenge', { game: aboutOf(game.id).name })}
                onClick={() => setOpen(game)}
              >
                {aboutOf(game.id).name}
              </Button>
            ))}
          </Buttons>
        </Section>
      )}
      {user && (
        <Buttons>
          <Button onClick={() => setOpen('conduct')}>{t('conduct')}</Button>
        </Buttons>
      )}
      {open === 'conduct' && <ConductDialog player={player} onClose={close} />}
      {typeof open === 'object' && <NewTableDialog game={open} opponent={player} onClose={close} />}
    </>
  );
}
