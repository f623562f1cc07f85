'use client';

import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { Buttons, ErrorPage, Frame, Loading, Page, PagedList, Section } from '../../components';
import { api, useSession } from '../../data';
import { TableRow } from '../table-summary';
import { Invites } from './invites';
import { People } from './people';

export function AdminPage() {
  const t = useTranslations();
  const { user, inviteOnly } = useSession();
  if (user === undefined) {
    return (
      <Frame>
        <Loading />
      </Frame>
    );
  }
  if (!user?.admin)
    return <ErrorPage title={t('admin.title')}>{t('problems.admins-only')}</ErrorPage>;
  return (
    <Page title={t('admin.title')}>
      <People />
      <PausedTables />
      {inviteOnly && <Invites />}
    </Page>
  );
}

function PausedTables() {
  const t = useTranslations('admin.paused');
  return (
    <Section title={t('title')} help={t('help')}>
      <PagedList route="GET /api/admin/tables" rows={(page) => page.tables} empty={t('empty')}>
        {(table, run) => (
          <>
            <TableRow table={table} at={table.createdAt} />
            <Buttons>
              {(['resume', 'abort'] as const).map((deed) => (
                <Button
                  key={deed}
                  tone={deed === 'abort' ? 'danger' : 'plain'}
                  onClick={() =>
                    run(() =>
                      api(`POST /api/admin/tables/:id/${deed}`, { params: { id: table.id } }),
                    )
                  }
                >
                  {t(deed)}
                </Button>
              ))}
            </Buttons>
          </>
        )}
      </PagedList>
    </Section>
  );
}
