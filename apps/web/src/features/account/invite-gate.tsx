import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { Page, Section } from '../../components';
import { AuthForm } from './auth-form';

/** Replaces every page of an invite-only site until the visitor has signed in. */
export default function InviteGate() {
  const t = useTranslations('account');
  const isInvited = useSearchParams().has('invite');
  return (
    <Page title={t('gateTitle')} lead={t('gateHelp')}>
      <Section title={t('welcome')}>
        <AuthForm
          modes={isInvited ? ['register', 'asGuest', 'signIn'] : ['signIn', 'register', 'asGuest']}
        />
      </Section>
    </Page>
  );
}
