'use client';

import { Button, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { ActionForm, onDemand, Page, PagedList, Section, useField } from '../../components';
import { api, useSession } from '../../data';
import { EventRow } from '../event-summary';
import { eventIdIn } from './code';
import { WithEventTexts } from './with-event-texts';

const NewEventDialog = onDemand(async () => (await import('./new-event-dialog')).NewEventDialog);

export function EventsPage() {
  return (
    <WithEventTexts>
      <Events />
    </WithEventTexts>
  );
}

function Events() {
  const t = useTranslations();
  return (
    <Page title={t('eventSummary.title')} lead={t('events.list.lead')}>
      <CodeForm />
      <EventList status="current" />
      <Organise />
      <EventList status="finished" />
    </Page>
  );
}

function EventList({ status }: { status: 'current' | 'finished' }) {
  const t = useTranslations(`events.list.${status}`);
  return (
    <Section title={t('title')}>
      <PagedList
        route="GET /api/events"
        params={{ status }}
        rows={(page) => page.events}
        empty={t('empty')}
      >
        {(event) => <EventRow event={event} />}
      </PagedList>
    </Section>
  );
}

function CodeForm() {
  const t = useTranslations('events.list');
  const router = useRouter();
  const [code, codeField] = useField('', 'event code');
  const find = async () => {
    const { id } = await api('GET /api/events/:event', { params: { event: eventIdIn(code) } });
    router.push(`/e/${id}`);
  };
  return (
    <Section title={t('haveACode')}>
      <ActionForm label={t('find')} onSubmit={find}>
        <TextField
          label={t('code')}
          required
          pattern=".*[A-Za-z0-9].*"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          {...codeField}
        />
      </ActionForm>
    </Section>
  );
}

function Organise() {
  const t = useTranslations('events.list');
  const isMember = useSession().user?.guest === false;
  const [open, setOpen] = useState(false);
  return (
    <Section title={t('organise')} help={t(isMember ? 'organiseHelp' : 'accountNeeded')}>
      {isMember && (
        <Button tone="primary" onClick={() => setOpen(true)}>
          {t('new')}
        </Button>
      )}
      {open && <NewEventDialog onClose={() => setOpen(false)} />}
    </Section>
  );
}
