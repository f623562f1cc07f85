'use client';

import { limits, type ListedPlayer, type PlayerRef } from '@turnstone/contracts';
import { Choice, FormError, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Frame, Loading, Page, PagedList, Section, useField } from '../../components';
import sections from '../../components/sections.module.css';
import { useQuery, useSession } from '../../data';
import { usePlayerSearch } from '../player-search';
import { ChallengeDialog } from './challenge';
import { MemberRow } from './member-row';
import { useOnline } from './use-online';
import { WithMemberTexts } from './with-texts';

const REFRESH_MS = 10_000;

const lists = { online: Online, following: Following, everyone: Everyone };
type List = keyof typeof lists;

interface ListProps {
  row: (listed: ListedPlayer) => ReactNode;
}

export function MembersPage() {
  const { user } = useSession();
  const loading = (
    <Frame nav>
      <Loading />
    </Frame>
  );
  if (user === undefined) return loading;
  return (
    <WithMemberTexts fallback={loading}>
      <Members />
    </WithMemberTexts>
  );
}

function Members() {
  const t = useTranslations('members');
  const { user } = useSession();
  const [typed, searchField, clearSearch] = useField('', 'members');
  const [chosen, setChosen] = useState<List>('online');
  const [opponent, setOpponent] = useState<PlayerRef>();
  const offered: List[] = user ? ['online', 'following', 'everyone'] : ['online', 'everyone'];
  const list = offered.includes(chosen) ? chosen : 'online';
  const Shown = lists[list];
  const isSearching = typed.trim() !== '';
  const row = (listed: ListedPlayer) => <MemberRow listed={listed} onChallenge={setOpponent} />;

  return (
    <Page title={t('title')}>
      <TextField
        label={t('search')}
        type="search"
        autoComplete="off"
        spellCheck={false}
        maxLength={limits.nameLength}
        {...searchField}
      />
      <Choice<List | ''>
        label={t('show')}
        options={offered.map((value) => ({ value, label: t(`lists.${value}`) }))}
        value={isSearching ? '' : list}
        onChange={(value) => {
          clearSearch();
          if (value) setChosen(value);
        }}
      />
      {isSearching ? <Found typed={typed} row={row} /> : <Shown key={user?.id} row={row} />}
      {opponent && <ChallengeDialog opponent={opponent} onClose={() => setOpponent(undefined)} />}
    </Page>
  );
}

function Online({ row }: ListProps) {
  const t = useTranslations('members');
  const online = useOnline(REFRESH_MS);
  const unlisted = online.data ? online.data.count - online.data.players.length : 0;
  return (
    <Section title={t('online.title')}>
      <Rows {...online} row={row} empty={t('online.empty')} />
      {unlisted > 0 && <p className={sections.aside}>{t('online.more', { count: unlisted })}</p>}
    </Section>
  );
}

function Following({ row }: ListProps) {
  const t = useTranslations('members.following');
  const following = useQuery('GET /api/me/following', undefined, {
    refreshInterval: REFRESH_MS,
    revalidateOnFocus: true,
  });
  return (
    <Section title={t('title')} help={t('help', { most: limits.followed })}>
      <Rows {...following} row={row} empty={t('empty')} />
    </Section>
  );
}

function Everyone({ row }: ListProps) {
  const t = useTranslations('members.everyone');
  return (
    <Section title={t('title')}>
      <PagedList route="GET /api/players" rows={(page) => page.players} empty={t('empty')}>
        {row}
      </PagedList>
    </Section>
  );
}

function Found({ typed, row }: ListProps & { typed: string }) {
  const t = useTranslations('members.found');
  const found = usePlayerSearch(typed);
  const count = found.data?.players.length;
  return (
    <Section title={t('title')}>
      <Rows {...found} row={row} empty={t('empty')} />
      {count === limits.rowsPerPage && <p className={sections.aside}>{t('more')}</p>}
      <p role="status" className="visually-hidden">
        {count !== undefined && t('count', { count })}
      </p>
    </Section>
  );
}

interface RowsProps extends ListProps {
  data: { players: ListedPlayer[] } | undefined;
  errorText: string | undefined;
  empty: string;
}

function Rows({ data, errorText, empty, row }: RowsProps) {
  const t = useTranslations('site');
  return (
    <>
      {data?.players.length ? (
        <ul className={sections.rows}>
          {data.players.map((listed) => (
            <li key={listed.player.id}>{row(listed)}</li>
          ))}
        </ul>
      ) : (
        !errorText && <p className={sections.aside}>{data ? empty : t('loading')}</p>
      )}
      <FormError>{errorText}</FormError>
    </>
  );
}
