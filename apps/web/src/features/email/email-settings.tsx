import { Button, FormError, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { Suspense, useState } from 'react';
import { ActionForm, Confirm, CurrentPassword, Section, useField } from '../../components';
import { api, usePreferences, useQuery, useSession } from '../../data';
import { WithMessages } from '../../games';
import { emailTexts } from './texts';

interface Props {
  onChanged: () => void;
}

/** The account page's section on email, if the site sends any. */
export function EmailSettings() {
  if (!useSession().sendsEmail) return null;
  return (
    <Suspense>
      <WithMessages of={emailTexts}>
        <EmailSection />
      </WithMessages>
    </Suspense>
  );
}

function EmailSection() {
  const t = useTranslations('email.settings');
  // Links are opened in another tab, or on another device.
  const {
    data: email,
    errorText,
    refetch,
  } = useQuery('GET /api/me/email', undefined, { revalidateOnFocus: true });
  // These say so while the mail server's refusal has notices switched off.
  const outlets = useQuery('GET /api/me/outlets');
  const onChanged = () => {
    refetch();
    outlets.refetch();
  };
  return (
    <Section title={t('title')} help={t('help')}>
      <FormError>{errorText}</FormError>
      {email?.address && (
        <Notices address={email.address} on={email.notices} onChanged={onChanged} />
      )}
      {email && (
        <AddressForm label={t(email.address ? 'newAddress' : 'address')} onChanged={onChanged} />
      )}
      {email?.pending && <p role="status">{t('pending', { address: email.pending })}</p>}
      {(email?.address ?? email?.pending) && <Removal onChanged={onChanged} />}
    </Section>
  );
}

function Notices({ address, on, onChanged }: Props & { address: string; on: boolean }) {
  const t = useTranslations('email.settings');
  const { locale: language } = usePreferences();
  const toggle = async () => {
    if (on) await api('DELETE /api/me/email/notices');
    else await api('PUT /api/me/email/notices', { body: { language } });
    onChanged();
  };
  return (
    <ActionForm label={t(on ? 'stop' : 'start')} onSubmit={toggle}>
      <p role="status">{t(on ? 'on' : 'off', { address })}</p>
    </ActionForm>
  );
}

function AddressForm({ label, onChanged }: Props & { label: string }) {
  const t = useTranslations('email.settings');
  const { locale: language } = usePreferences();
  const [email, emailField, clearEmail] = useField();
  const [password, passwordField, clearPassword] = useField();
  const send = async () => {
    // Even a request that fails withdraws the address that was pending.
    await api('PUT /api/me/email', { body: { email, password, language } }).finally(onChanged);
    clearEmail();
    clearPassword();
  };
  return (
    <ActionForm label={t('send')} onSubmit={send}>
      <TextField label={label} type="email" required autoComplete="email" {...emailField} />
      <CurrentPassword {...passwordField} />
    </ActionForm>
  );
}

function Removal({ onChanged }: Props) {
  const t = useTranslations('email.remove');
  const [asking, setAsking] = useState(false);
  const [password, passwordField, clearPassword] = useField();
  const close = () => {
    setAsking(false);
    clearPassword();
  };
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('ask')}</Button>
      {asking && (
        <Confirm
          question={t('sure')}
          help={t('help')}
          label={t('confirm')}
          onConfirm={() => api('DELETE /api/me/email', { body: { password } }).then(onChanged)}
          onClose={close}
        >
          <CurrentPassword {...passwordField} />
        </Confirm>
      )}
    </>
  );
}
