import type { EventSummary } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { RowText } from '../../components';
import styles from '../../components/sections.module.css';
import { useGameName } from '../../games';
import { useStage } from './use-stage';

/** A link to an event, in a list. `place` is where the list's player came. */
export function EventRow({ event, place }: { event: EventSummary; place?: string | undefined }) {
  const t = useTranslations('eventSummary');
  const facts = [
    useStage(event),
    useGameName(event.game),
    event.league && t('league'),
    t(`format.${event.format}`),
    t('players', { count: event.players }),
  ];
  return (
    <Link href={`/e/${event.id}`} className={styles.row} prefetch={false}>
      <RowText note={facts.filter(Boolean).join(' · ')}>
        <bdi>{event.name}</bdi>
      </RowText>
      <span className={styles.figure}>{place}</span>
    </Link>
  );
}
