import { Choice, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { Section } from '../../components';
import { api, useMutation, useQuery } from '../../data';
import { WithMemberTexts } from './with-texts';

/** The account page's section on being shown as online. */
export function PresenceSetting() {
  return (
    <WithMemberTexts>
      <Setting />
    </WithMemberTexts>
  );
}

function Setting() {
  const t = useTranslations('members.setting');
  const setting = useQuery('GET /api/me/presence');
  const change = useMutation((shown: boolean) =>
    api('PUT /api/me/presence', { body: { shown } }).then(setting.refetch),
  );
  return (
    <Section title={t('title')}>
      <Choice<boolean | ''>
        label={t('label')}
        options={[true, false].map((value) => ({ value, label: t(value ? 'yes' : 'no') }))}
        value={setting.data?.shown ?? ''}
        onChange={(shown) => change.trigger(shown === true)}
        hint={t('hint')}
      />
      <FormError>{change.errorText ?? setting.errorText}</FormError>
    </Section>
  );
}
