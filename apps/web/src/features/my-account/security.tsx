import { FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm, CurrentPassword, NewPassword, Section, useField } from '../../components';
import { api, useQuery } from '../../data';
import { FreshCodes, useMakeCodes } from '../account';

export function SecuritySections() {
  const t = useTranslations('myAccount.devices');
  const { data: security, errorText, refetch } = useQuery('GET /api/me/security');
  return (
    <>
      <FormError>{errorText}</FormError>
      <PasswordChange onChanged={refetch} />
      <RecoveryCodes left={security?.recoveryCodes} onChanged={refetch} />
      <Section title={t('title')} help={security && t('count', { count: security.otherDevices })}>
        <ActionForm
          label={t('signOut')}
          done={t('done')}
          onSubmit={() => api('DELETE /api/me/other-sessions').then(refetch)}
        />
      </Section>
    </>
  );
}

function PasswordChange({ onChanged }: { onChanged: () => void }) {
  const t = useTranslations();
  const [current, currentField, clearCurrent] = useField();
  const [password, passwordField, clearPassword] = useField();
  const makeCodes = useMakeCodes();
  const change = async () => {
    await api('PUT /api/me/password', { body: { current, password } });
    clearCurrent();
    clearPassword();
    // Changing the password revokes the old recovery codes.
    onChanged();
    makeCodes(password, onChanged);
  };
  return (
    <Section title={t('account.password')}>
      <ActionForm
        label={t('myAccount.password.change')}
        done={t('myAccount.password.done')}
        onSubmit={change}
      >
        <CurrentPassword {...currentField} />
        <NewPassword {...passwordField} />
      </ActionForm>
    </Section>
  );
}

function RecoveryCodes({ left, onChanged }: { left: number | undefined; onChanged: () => void }) {
  const t = useTranslations('myAccount.codes');
  const [password, passwordField, clearPassword] = useField();
  const [codes, setCodes] = useState<string[]>();
  const renew = async () => {
    setCodes((await api('POST /api/me/recovery-codes', { body: { password } })).codes);
    clearPassword();
    onChanged();
  };
  return (
    <Section title={t('title')} help={left === undefined ? undefined : t('left', { count: left })}>
      {codes ? (
        <FreshCodes codes={codes} onKept={() => setCodes(undefined)} />
      ) : (
        <ActionForm label={t('renew')} onSubmit={renew}>
          <CurrentPassword {...passwordField} />
        </ActionForm>
      )}
    </Section>
  );
}
