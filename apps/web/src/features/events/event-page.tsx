'use client';

import type { ClubEvent } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { Banners, ErrorPage, Frame } from '../../components';
import { useSession } from '../../data';
import { listingOf, useGameName, useUnusualOptionTexts } from '../../games';
import { useClockName } from '../table-summary';
import { About, Invitation, Schedule } from './about';
import { Bracket } from './bracket';
import { eventIdIn } from './code';
import { CrossTable } from './cross-table';
import { Entrants } from './entrants';
import { EventProvider, useEventContext } from './event-context';
import styles from './event.module.css';
import { Now } from './now';
import { Rounds } from './rounds';
import { Standings } from './standings';
import { useEntrantNames } from './use-entrant-names';
import { useEvent } from './use-event';
import { Waiting, WithEventTexts } from './with-event-texts';

export function EventPage({ code }: { code: string }) {
  const t = useTranslations();
  const { live, state } = useEvent(eventIdIn(code)) ?? {};
  if (state?.isGone) {
    return <ErrorPage title={t('deadEnd.noEvent')}>{t('deadEnd.noEventHelp')}</ErrorPage>;
  }
  return (
    <WithEventTexts>
      {live && state?.event ? (
        <Loaded event={state.event} onReply={(event) => live.receive(event)} />
      ) : (
        <Waiting />
      )}
    </WithEventTexts>
  );
}

function Loaded({ event, onReply }: { event: ClubEvent; onReply: (event: ClubEvent) => void }) {
  const { user } = useSession();
  const context = {
    event,
    namesOf: useEntrantNames(event),
    own: event.entrants.find(({ playerId }) => playerId === user?.id),
    organises: Boolean(user && (user.admin ?? user.id === event.organiser?.id)),
    params: { event: event.id },
    show: (request: Promise<ClubEvent>) => request.then(onReply),
  };
  const hasStarted = event.rounds.length > 0;

  // When a round starts, a whole room would otherwise fetch the board at once, with clocks running.
  const awaitedGame = context.own?.out === null && event.status !== 'finished' && event.game;
  useEffect(() => {
    if (awaitedGame)
      void listingOf(awaitedGame)
        ?.kit()
        .catch(() => undefined);
  }, [awaitedGame]);

  return (
    <Frame nav title={event.name}>
      <EventProvider value={context}>
        <div className={styles.page}>
          <Title />
          <Now />
          {hasStarted && event.format === 'knockout' && <Bracket />}
          <div className={styles.columns}>
            <div>
              {hasStarted ? <Standings /> : <Invitation />}
              {hasStarted && event.format === 'round-robin' && <CrossTable />}
            </div>
            <div>
              {hasStarted ? <Rounds /> : <Entrants />}
              <Schedule />
              {event.status === 'playing' && <Invitation />}
              <About />
            </div>
          </div>
        </div>
      </EventProvider>
      <Banners />
    </Frame>
  );
}

function Title() {
  const t = useTranslations();
  const { event } = useEventContext();
  const facts = [
    useGameName(event.game),
    ...useUnusualOptionTexts(event),
    event.league && t('eventSummary.league'),
    t(`eventSummary.format.${event.format}`),
    t('events.tablesOf', { size: event.tableSize }),
    useClockName()(event.clock).replaceAll(' ', '\u00a0'),
  ];
  return (
    <div>
      <h1 dir="auto">{event.name}</h1>
      <p className={styles.aside}>{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
