import { Button, TextField } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { RowText, ActionForm, PagedList, Section, ShownOnce, useField } from '../../components';
import { api, useSharedOrigin } from '../../data';

export function Invites() {
  const t = useTranslations('admin.invites');
  const format = useFormatter();
  const [uses, usesField] = useField('1');
  const origin = useSharedOrigin();
  const [link, setLink] = useState<string>();
  const create = async () => {
    const { code } = await api('POST /api/admin/invites', { body: { uses: Number(uses) } });
    setLink(`${origin}/?invite=${code}`);
  };
  return (
    <Section title={t('title')}>
      <ActionForm label={t('create')} onSubmit={create}>
        <TextField label={t('uses')} type="number" min={1} max={1000} required {...usesField} />
      </ActionForm>
      {link && <ShownOnce help={t('help')} secret={link} />}
      <PagedList
        key={link}
        route="GET /api/admin/invites"
        rows={(page) => page.invites}
        empty={t('empty')}
      >
        {({ id: invite, usesLeft, expiresAt }, run) => (
          <>
            <RowText
              note={t('until', {
                date: format.dateTime(new Date(expiresAt), { dateStyle: 'medium' }),
              })}
            >
              {t('left', { count: usesLeft })}
            </RowText>
            <Button
              onClick={() =>
                run(() => api('DELETE /api/admin/invites/:invite', { params: { invite } }))
              }
            >
              {t('withdraw')}
            </Button>
          </>
        )}
      </PagedList>
    </Section>
  );
}
