import type { User } from '@turnstone/contracts';
import { TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useSession } from '../account/session';
import { ActionForm } from '../site/action-form';
import { Section } from '../site/sections';
import { api } from '../site/server';
import { useField } from '../site/use-field';

export function NameChange({ user }: { user: User }) {
  const t = useTranslations();
  const { setUser } = useSession();
  const [name, nameField] = useField(user.name, 'name');
  const rename = async () => setUser(await api('PUT /api/me/name', { body: { name } }));
  return (
    <Section title={t('myAccount.name.title')}>
      <ActionForm
        label={t('myAccount.name.change')}
        done={t('myAccount.name.done')}
        onSubmit={rename}
      >
        <TextField label={t('account.name')} required autoComplete="username" {...nameField} />
      </ActionForm>
    </Section>
  );
}
