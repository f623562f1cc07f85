'use client';

import { limits } from '@turnstone/contracts';
import { TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { ActionForm, useField } from '../../components';
import { api, usePreferences } from '../../data';
import { EmailPage } from './email-page';

export function ForgotPage() {
  return (
    <EmailPage name="forgot">
      <ForgotForm />
    </EmailPage>
  );
}

function ForgotForm() {
  const t = useTranslations('email.forgot');
  const { locale: language } = usePreferences();
  const [nameOrEmail, field] = useField();
  const send = () => api('POST /api/email/forgot', { body: { nameOrEmail, language } });
  return (
    <ActionForm label={t('submit')} tone="primary" done={t('done')} onSubmit={send}>
      <TextField
        label={t('who')}
        required
        maxLength={limits.emailLength}
        autoComplete="username"
        autoCapitalize="none"
        {...field}
      />
    </ActionForm>
  );
}
