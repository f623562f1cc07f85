import type { Entrant } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { Section } from '../../components';
import { useEventContext } from './event-context';
import styles from './event.module.css';
import { useShortened } from './use-shortened';

const MOST_SHOWN = 48;

/** Who has joined, before there are standings. Two who have asked for each other are one entry. */
export function Entrants() {
  const t = useTranslations();
  const { event, own, namesOf } = useEventContext();
  const present = event.entrants.filter(({ out }) => out === null);
  const entries = present.flatMap((entrant, index) => {
    const partner = present.find(
      ({ playerId, partnerId }) => playerId === entrant.partnerId && partnerId === entrant.playerId,
    );
    if (!partner) return [[entrant]];
    return present.indexOf(partner) > index ? [[entrant, partner]] : [];
  });
  const isOwn = (entry: Entrant[]) => own !== undefined && entry.includes(own);
  const { shown, more } = useShortened(entries, MOST_SHOWN, isOwn);
  return (
    <Section title={t('eventSummary.players', { count: present.length })}>
      {present.length === 0 ? (
        <p className={styles.aside}>{t('events.nobodyYet')}</p>
      ) : (
        <ul className={styles.entrants}>
          {shown.map((entry) => (
            <li key={entry[0]?.playerId} aria-current={isOwn(entry) || undefined}>
              {namesOf(...entry.map(({ playerId }) => playerId))}
            </li>
          ))}
        </ul>
      )}
      {more}
    </Section>
  );
}
