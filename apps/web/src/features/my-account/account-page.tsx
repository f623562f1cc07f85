'use client';

import { useTranslations } from 'next-intl';
import { DeadEnd, Frame, Loading, Page } from '../../components';
import { useSession } from '../../data';
import { BotAccounts } from '../bot-accounts';
import { ShunnedList } from '../chat';
import { Outlets } from '../notifications';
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
