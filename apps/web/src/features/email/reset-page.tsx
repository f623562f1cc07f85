'use client';

import { buttonClass } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState } from 'react';
import { ActionForm, NewPassword, useField } from '../../components';
import { api, useSession } from '../../data';
import { useMakeCodes } from '../account';
import { Done, EmailPage, useLinkToken } from './email-page';

export function ResetPage() {
  return (
    <EmailPage name="reset">
      <ResetForm />
    </EmailPage>
  );
}

function ResetForm() {
  const t = useTranslations();
  const token = useLinkToken();
  const { user, setUser } = useSession();
  const makeCodes = useMakeCodes();
  const [password, passwordField] = useField();
  const [done, setDone] = useState(false);
  const reset = async () => {
    setUser((await api('POST /api/email/reset', { body: { token, password } })).user);
    setDone(true);
    // The old recovery codes went with the old password.
    makeCodes(password);
  };
  if (done) return <Done>{t('email.reset.done')}</Done>;
  return (
    <>
      <ActionForm label={t('account.recover')} tone="primary" onSubmit={reset}>
        {user?.guest && <p>{t('account.guestLeaving')}</p>}
        <NewPassword {...passwordField} />
      </ActionForm>
      <Link href="/email/forgot" className={buttonClass('quiet')} prefetch={false}>
        {t('email.reset.again')}
      </Link>
    </>
  );
}
