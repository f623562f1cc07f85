'use client';

import type { GameInfo, Profile } from '@turnstone/contracts';
import { Button } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Buttons, ErrorPage, Frame, Loading, Page, Section } from '../../components';
import { api, useFetch, useSession } from '../../data';
import { ConductDialog } from '../chat';
import { PlayerEvents } from '../event-summary';
import { ChallengeButtons, FollowButton, OnlineDot, WithMemberTexts } from '../members';
import { NewTableDialog } from '../new-table';
import { TableCards } from '../table-card';
import { Career } from './career';
import { History } from './history';

const loading = (
  <Frame nav>
    <Loading />
  </Frame>
);

export function ProfilePage({ id }: { id: string }) {
  return (
    <WithMemberTexts fallback={loading}>
      <PlayerProfile id={id} />
    </WithMemberTexts>
  );
}

function PlayerProfile({ id }: { id: string }) {
  const t = useTranslations('profile');
  const members = useTranslations('members');
  const format = useFormatter();
  const { user } = useSession();
  // The head-to-head records depend on who reads them.
  const { data, errorText, refetch } = useFetch(
    user === undefined ? null : ['profile', id, user?.id],
    async () => {
      const profile = await api('GET /api/players/:player', { params: { player: id } });
      return { ...profile, skew: profile.activity ? profile.activity.now - Date.now() : 0 };
    },
    { keepPreviousData: true },
  );

  if (errorText) return <ErrorPage title={t('title')}>{errorText}</ErrorPage>;
  if (!data) return loading;
  const { player, owner, careers, headToHead, activity, skew } = data;
  const date = format.dateTime(new Date(data.since), { dateStyle: 'long' });
  const about = owner
    ? t('botOf', { name: owner.name })
    : t(player.guest ? 'guestSince' : 'memberSince', { date });
  const isOther = user?.id !== id;
  const lead = (
    <>
      {isOther && activity?.online && (
        <>
          <OnlineDot online /> {members('isOnline')} ·{' '}
        </>
      )}
      {about}
    </>
  );
  return (
    <Page title={player.name} lead={lead}>
      {isOther && <PlayerActions profile={data} onConduct={refetch} />}
      {activity && activity.tables.length > 0 && (
        <Section title={members('running')}>
          <TableCards tables={activity.tables} skew={skew} />
        </Section>
      )}
      {careers.map((career) => (
        <Career
          key={career.game}
          career={career}
          rivals={headToHead.filter(({ game }) => game === career.game)}
        />
      ))}
      <PlayerEvents player={player.id} />
      <History key={user?.id} player={player.id} careers={careers} />
    </Page>
  );
}

function PlayerActions({ profile, onConduct }: { profile: Profile; onConduct: () => void }) {
  const t = useTranslations('profile');
  const { user } = useSession();
  const { player, activity } = profile;
  const [open, setOpen] = useState<GameInfo | 'conduct'>();
  const close = () => setOpen(undefined);
  return (
    <>
      {activity && !player.guest && (
        <Section title={t('challengeTitle')}>
          <ChallengeButtons onPick={setOpen} />
        </Section>
      )}
      {user && (
        <Buttons>
          {activity && <FollowButton player={player} followed={activity.followed} />}
          <Button onClick={() => setOpen('conduct')}>{t('conduct')}</Button>
        </Buttons>
      )}
      {open === 'conduct' && (
        <ConductDialog
          player={player}
          onClose={() => {
            close();
            onConduct();
          }}
        />
      )}
      {typeof open === 'object' && <NewTableDialog game={open} opponent={player} onClose={close} />}
    </>
  );
}
