'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm } from '../../components';
import { api } from '../../data';
import { Done, EmailPage, useLinkToken } from './email-page';

export function UnsubscribePage() {
  return (
    <EmailPage name="unsubscribe">
      <UnsubscribeForm />
    </EmailPage>
  );
}

function UnsubscribeForm() {
  const t = useTranslations('email.unsubscribe');
  const token = useLinkToken();
  const [done, setDone] = useState(false);
  const unsubscribe = async () => {
    await api('POST /api/email/unsubscribe', { params: { token } });
    setDone(true);
  };
  if (done) return <Done>{t('done')}</Done>;
  return (
    <ActionForm label={t('submit')} tone="primary" onSubmit={unsubscribe}>
      <p>{t('help')}</p>
    </ActionForm>
  );
}
