'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm } from '../../components';
import { api } from '../../data';
import { Done, EmailPage, useLinkToken } from './email-page';

export function ConfirmPage() {
  return (
    <EmailPage name="confirm">
      <ConfirmForm />
    </EmailPage>
  );
}

function ConfirmForm() {
  const t = useTranslations('email.confirm');
  const token = useLinkToken();
  const [done, setDone] = useState(false);
  const confirm = async () => {
    await api('POST /api/email/confirm', { body: { token } });
    setDone(true);
  };
  if (done) return <Done>{t('done')}</Done>;
  return (
    <ActionForm label={t('submit')} tone="primary" onSubmit={confirm}>
      <p>{t('help')}</p>
    </ActionForm>
  );
}
