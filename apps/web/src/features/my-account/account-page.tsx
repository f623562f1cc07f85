'use client';

import { useTranslations } from 'next-intl';
import { ErrorPage, Frame, Loading, Page } from '../../components';
import { useSession } from '../../data';
import { BotAccounts } from '../bot-accounts';
import { BlockedPlayers } from '../chat';
import { DaysAwaySection } from '../days-away';
import { EmailSettings } from '../email';
import { PresenceSetting } from '../members';
import { Outlets } from '../notifications';
import { DeleteAccount } from './delete-account';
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
  if (!user)
    return <ErrorPage title={t('myAccount.title')}>{t('problems.not-signed-in')}</ErrorPage>;
  return (
    <Page key={user.id} title={t('myAccount.title')} lead={user.guest && t('account.youAreGuest')}>
      <NameChange user={user} />
      <DaysAwaySection />
      <Outlets />
      {!user.guest && <EmailSettings />}
      {!user.guest && <SecuritySections />}
      <PresenceSetting />
      <BlockedPlayers />
      {!user.guest && <BotAccounts />}
      <MyData />
      <DeleteAccount user={user} />
    </Page>
  );
}
