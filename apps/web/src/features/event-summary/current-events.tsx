import type { EventSummary } from '@turnstone/contracts';
import { CalendarDays } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useQuery } from '../../data';
import { useGameName } from '../../games';
import styles from './current-events.module.css';
import { useStage } from './use-stage';

const SHOWN = 6;
/** Nothing is pushed when an event is created. */
const polling = { refreshInterval: 30_000, revalidateOnFocus: true };

/** The lobby's row of events. It is as high with none as with many, so that nothing moves. */
export function CurrentEvents() {
  const t = useTranslations('eventSummary');
  const events = useQuery('GET /api/events', undefined, polling).data?.events;
  return (
    <nav className={styles.events} aria-label={t('title')}>
      {events?.length === 0 && (
        <Link href="/events" className={styles.none} prefetch={false}>
          <CalendarDays size={20} aria-hidden />
          {t('none')}
        </Link>
      )}
      {events?.slice(0, SHOWN).map((event) => (
        <EventChip key={event.id} event={event} />
      ))}
    </nav>
  );
}

function EventChip({ event }: { event: EventSummary }) {
  return (
    <Link href={`/e/${event.id}`} className={styles.event} prefetch={false}>
      <strong dir="auto">{event.name}</strong>
      <small>
        {useStage(event)} · {useGameName(event.game)}
      </small>
    </Link>
  );
}
