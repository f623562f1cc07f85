'use client';

import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { Suspense } from 'react';
import { Buttons, ErrorPage, Frame, Loading, Page, PagedList, Section } from '../../components';
import { api, useSession } from '../../data';
import { WithMessages } from '../../games';
import { TableRow } from '../table-summary';
import { ClubSettings, NoticeSettings } from './club-settings';
import { Invites } from './invites';
import { Overview } from './overview';
import { People } from './people';
import { adminTexts } from './texts';

export function AdminPage() {
  const t = useTranslations();
  const { user, inviteOnly } = useSession();
  const loading = (
    <Frame>
      <Loading />
    </Frame>
  );
  if (user === undefined) return loading;
  if (!user?.admin)
    return <ErrorPage title={t('admin.title')}>{t('problems.admins-only')}</ErrorPage>;
  return (
    <Suspense fallback={loading}>
      <WithMessages of={adminTexts}>
        <Page title={t('admin.title')}>
          <Overview />
          <NoticeSettings />
          <People />
          <PausedTables />
          {inviteOnly && <Invites />}
          <ClubSettings />
        </Page>
      </WithMessages>
    </Suspense>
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
