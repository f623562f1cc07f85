import type { User } from '@turnstone/contracts';
import { TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { ActionForm, Section, useField } from '../../components';
import { api, useSession } from '../../data';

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
