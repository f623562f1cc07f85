import { useTranslations } from 'next-intl';
import { Section } from '../../components';
import { useEventContext } from './event-context';
import styles from './event.module.css';
import { standingRows } from './standing-rows';
import { StandingsTable } from './standings-table';
import { useShortened } from './use-shortened';

const MOST_SHOWN = 20;

export function Standings() {
  const t = useTranslations('events');
  const { event, own } = useEventContext();
  const playerId = own?.playerId ?? '';
  const { shown, more } = useShortened(standingRows(event), MOST_SHOWN, ({ playerIds }) =>
    playerIds.includes(playerId),
  );
  const corrected = event.rounds.flatMap(({ tables }, round) =>
    tables.flatMap(({ id, result }, table) =>
      result?.correction
        ? { id, round: round + 1, table: table + 1, reason: result.correction.reason }
        : [],
    ),
  );
  return (
    <Section title={t(event.status === 'finished' ? 'standings.final' : 'standings.title')}>
      <StandingsTable event={event} rows={shown} playerId={playerId} />
      {more}
      {corrected.map(({ id, ...correction }) => (
        <p key={id} className={styles.corrected}>
          {t('standings.corrected', correction)}
        </p>
      ))}
      <details className={styles.explained}>
        <summary>{t('standings.how')}</summary>
        <dl>
          <dt>{t('standings.points')}</dt>
          <dd>{t('standings.pointsHelp')}</dd>
          {event.tieBreaks.map((id) => (
            <div key={id}>
              <dt>{t(`tieBreaks.${id}.name`)}</dt>
              <dd>{t(`tieBreaks.${id}.help`)}</dd>
            </div>
          ))}
        </dl>
        <p>{t(event.format === 'knockout' ? 'standings.knockoutOrder' : 'standings.order')}</p>
      </details>
    </Section>
  );
}
