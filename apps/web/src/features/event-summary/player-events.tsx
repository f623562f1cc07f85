import { useTranslations } from 'next-intl';
import { PagedList, Section } from '../../components';
import { EventRow } from './event-row';

/** The events of a profile, each with the player's place. */
export function PlayerEvents({ player }: { player: string }) {
  const t = useTranslations();
  return (
    <Section title={t('eventSummary.title')}>
      <PagedList
        route="GET /api/players/:player/events"
        params={{ player }}
        rows={(page) => page.entries}
        empty={t('eventSummary.noneJoined')}
      >
        {({ event, standing }) => (
          <EventRow
            event={event}
            place={standing ? t('profile.place', { rank: standing.rank, of: event.players }) : ''}
          />
        )}
      </PagedList>
    </Section>
  );
}
