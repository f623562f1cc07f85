import { useTranslations } from 'next-intl';
import { Page, Section } from '../../components';
import { WayIn } from './way-in';

/** Stands in for every page of a site that is by invitation, until its visitor is in. */
export default function Gate() {
  const t = useTranslations('account');
  const isInvited = new URLSearchParams(location.search).has('invite');
  return (
    <Page title={t('gateTitle')} lead={t('gateHelp')}>
      <Section title={t('welcome')}>
        <WayIn
          ways={isInvited ? ['register', 'asGuest', 'signIn'] : ['signIn', 'register', 'asGuest']}
        />
      </Section>
    </Page>
  );
}
