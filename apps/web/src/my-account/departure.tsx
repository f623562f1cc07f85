import type { User } from '@turnstone/contracts';
import { Button, Dialog } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm } from '../site/action-form';
import { Section } from '../site/sections';
import { api } from '../site/server';
import { useField } from '../site/use-field';
import { CurrentPassword } from './security';

export function Departure({ user }: { user: User }) {
  const t = useTranslations('myAccount.delete');
  const [asking, setAsking] = useState(false);
  const [password, passwordField] = useField();
  const depart = async () => {
    await api('DELETE /api/me', { body: { password } });
    location.assign('/');
  };
  return (
    <Section title={t('title')} help={t('help')}>
      <Button tone="danger" onClick={() => setAsking(true)}>
        {t('ask')}
      </Button>
      {asking && (
        <Dialog title={t('sure', { name: user.name })} onClose={() => setAsking(false)} cautious>
          <p>{t('help')}</p>
          <ActionForm label={t('confirm')} tone="danger" onSubmit={depart}>
            {!user.guest && <CurrentPassword {...passwordField} />}
          </ActionForm>
        </Dialog>
      )}
    </Section>
  );
}
