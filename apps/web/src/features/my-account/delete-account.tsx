import type { User } from '@turnstone/contracts';
import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Confirm, CurrentPassword, Section, useField } from '../../components';
import { api } from '../../data';

export function DeleteAccount({ user }: { user: User }) {
  const t = useTranslations('myAccount.delete');
  const [asking, setAsking] = useState(false);
  const [password, passwordField] = useField();
  const deleteAccount = async () => {
    await api('DELETE /api/me', { body: { password } });
    location.assign('/');
  };
  return (
    <Section title={t('title')} help={t('help')}>
      <Button tone="danger" onClick={() => setAsking(true)}>
        {t('ask')}
      </Button>
      {asking && (
        <Confirm
          question={t('sure', { name: user.name })}
          help={t('help')}
          label={t('confirm')}
          onConfirm={deleteAccount}
          onClose={() => setAsking(false)}
        >
          {!user.guest && <CurrentPassword {...passwordField} />}
        </Confirm>
      )}
    </Section>
  );
}
