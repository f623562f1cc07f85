import { buttonClass } from '@turnstone/ui';
import { BookOpen, CalendarPlus, Download, Tv } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { Buttons, Invite, Section } from '../../components';
import { listingOf } from '../../games';
import { useMoment } from '../event-summary';
import { bidiIsolate } from '../table-summary';
import { useEventContext } from './event-context';
import styles from './event.module.css';

export function Invitation() {
  const t = useTranslations('events.invitation');
  const { event } = useEventContext();
  return (
    <Section title={t('title')}>
      <p className={styles.code}>
        {t('code')} <strong translate="no">{event.id.toUpperCase()}</strong>
      </p>
      <Invite path={`/e/${event.id}`} label={t('link')} />
    </Section>
  );
}

/** A league's rounds that are yet to start. */
export function Schedule() {
  const t = useTranslations('events.schedule');
  const moment = useMoment();
  const { upcoming } = useEventContext().event;
  if (upcoming.length === 0) return null;
  return (
    <Section title={t('title')} help={t('help')}>
      <table className={styles.schedule}>
        <thead>
          <tr>
            {['round', 'starts', 'deadline'].map((column) => (
              <th key={column} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {upcoming.map(({ round, startsAt, deadline }) => (
            <tr key={round}>
              <th scope="row">{round}</th>
              <td>{moment(startsAt)}</td>
              <td>{moment(deadline)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

/** How the event is run, and its files. */
export function About() {
  const t = useTranslations('events.about');
  const { event } = useEventContext();
  const { id, format, partners, organiser, roundMinutes, league, status } = event;
  const rules = [
    organiser && t('organiser', { name: bidiIsolate(organiser.name) }),
    t(`format.${format}`),
    format === 'knockout' && status === 'open' && t('draws'),
    format === 'swiss' && t(`spare.${event.spare}`),
    partners && t(`partners.${partners}`),
    roundMinutes !== null && t('roundMinutes', { minutes: roundMinutes }),
    league && t('league', { days: league.everyDays }),
    t('conduct'),
    event.rated && t('rated'),
  ];
  return (
    <Section title={t('title')}>
      <ul className={styles.rules}>{rules.map((rule) => rule && <li key={rule}>{rule}</li>)}</ul>
      <Buttons>
        {status !== 'open' && (
          <a href={`/api/events/${id}/standings.csv`} className={buttonClass()} download>
            <Download size={20} aria-hidden />
            {t('csv')}
          </a>
        )}
        {status !== 'finished' && (league ?? event.nextRoundAt) && (
          <a href={`/api/events/${id}/calendar.ics`} className={buttonClass()} download>
            <CalendarPlus size={20} aria-hidden />
            {t('calendar')}
          </a>
        )}
        {status !== 'finished' && !league && (
          <a href={`/tv?event=${id}`} className={buttonClass()} target="_blank">
            <Tv size={20} aria-hidden />
            {t('tv')}
          </a>
        )}
        {listingOf(event.game)?.guides.rules && (
          <Link href={`/games/${event.game}/rules`} className={buttonClass()} prefetch={false}>
            <BookOpen size={20} aria-hidden />
            {t('rules')}
          </Link>
        )}
      </Buttons>
    </Section>
  );
}
