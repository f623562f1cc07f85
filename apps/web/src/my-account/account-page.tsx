'use client';

import { useTranslations } from 'next-intl';
import { useSession } from '../account/session';
import { BotAccounts } from '../bot-accounts/bot-accounts';
import { ShunnedList } from '../chat/shunned-list';
import { Outlets } from '../notifications/outlets';
import { DeadEnd } from '../site/dead-end';
import { Frame } from '../site/frame';
import { Loading } from '../site/loading';
import { Page } from '../site/sections';
import { Departure } from './departure';
import { MyData } from './my-data';
import { NameChange } from './name-change';
import { SecuritySections } from './security';

export function AccountPage() {
  const t = useTranslations();
  const { user } = useSession();
  if (user === undefined) {
    return (
      <Frame>
        <Loading />
      </Frame>
    );
  }
  if (!user) return <DeadEnd title={t('myAccount.title')}>{t('problems.not-signed-in')}</DeadEnd>;
  return (
    <Page key={user.id} title={t('myAccount.title')} lead={user.guest && t('account.youAreGuest')}>
      <NameChange user={user} />
      <Outlets />
      {!user.guest && <SecuritySections />}
      <ShunnedList />
      {!user.guest && <BotAccounts />}
      <MyData />
      <Departure user={user} />
    </Page>
  );
}
