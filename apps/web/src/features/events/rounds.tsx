import type { EventRound } from '@turnstone/contracts';
import { Choice } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Section } from '../../components';
import { useMoment } from '../event-summary';
import { useEventContext } from './event-context';
import styles from './event.module.css';
import { TableResult } from './table-result';
import { useShortened } from './use-shortened';

const MOST_SHOWN = 8;

/** One round's tables. It follows the latest, unless the reader has picked an earlier one. */
export function Rounds() {
  const t = useTranslations('events.rounds');
  const { rounds } = useEventContext().event;
  const [picked, setPicked] = useState<number>();
  const number = picked ?? rounds.length;
  const round = rounds[number - 1];
  return (
    <Section title={t('title')}>
      {rounds.length > 1 && (
        <Choice
          label={t('round')}
          options={rounds.map((_, index) => ({ value: index + 1, label: index + 1 }))}
          value={number}
          onChange={(value) => setPicked(value === rounds.length ? undefined : value)}
        />
      )}
      {round && <Round key={number} round={round} number={number} />}
    </Section>
  );
}

function Round({ round, number }: { round: EventRound; number: number }) {
  const t = useTranslations('events.rounds');
  const moment = useMoment();
  const { own, namesOf } = useEventContext();
  const { tables, byes, startedAt } = round;
  // In a large event, the last few games are the ones that everybody waits for.
  const awaited = tables.filter(({ result }) => !result).slice(0, MOST_SHOWN);
  const { shown, more } = useShortened(
    tables,
    MOST_SHOWN,
    (table) => awaited.includes(table) || table.players.includes(own?.playerId ?? ''),
  );
  return (
    <>
      <p className={styles.aside}>{t('started', { round: number, time: moment(startedAt) })}</p>
      <ul className={styles.tables}>
        {shown.map((table) => (
          <TableResult
            key={table.id}
            table={table}
            round={number}
            number={tables.indexOf(table) + 1}
          />
        ))}
      </ul>
      {more}
      {byes.length > 0 && <p>{t('byes', { names: namesOf(...byes), count: byes.length })}</p>}
    </>
  );
}
