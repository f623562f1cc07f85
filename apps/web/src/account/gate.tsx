import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Page, Section } from '../site/sections';
import { FreshCodes } from './fresh-codes';
import { useSession } from './session';
import { WayIn, type Entered } from './way-in';

/** Stands in for every page of a site that is by invitation, until its visitor is in. */
export default function Gate() {
  const t = useTranslations('account');
  const { setUser } = useSession();
  const [newcomer, setNewcomer] = useState<Entered>();
  const isInvited = new URLSearchParams(location.search).has('invite');
  return (
    <Page title={t('gateTitle')} lead={t('gateHelp')}>
      <Section title={t(newcomer ? 'codesTitle' : 'welcome')}>
        {newcomer?.codes ? (
          <FreshCodes codes={newcomer.codes} onKept={() => setUser(newcomer.user)} />
        ) : (
          <WayIn
            ways={isInvited ? ['register', 'asGuest', 'signIn'] : ['signIn', 'register', 'asGuest']}
            onEntered={(entered) => (entered.codes ? setNewcomer(entered) : setUser(entered.user))}
          />
        )}
      </Section>
    </Page>
  );
}
