import { waitsOn } from '@turnstone/contracts';
import { FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useEffect, useId } from 'react';
import { api, connection, useFetch, useSession } from '../../data';
import { TableCards } from '../table-card';
import styles from './owed-turns.module.css';

/** The games that the bell counts, the most urgent first. */
export function OwedTurns({ onOpen }: { onOpen: () => void }) {
  const t = useTranslations('site');
  const playerId = useSession().user?.id ?? '';
  const { data, errorText, refetch } = useFetch(['owed turns', playerId], async () => {
    const { tables, now } = await api('GET /api/me/tables');
    const owed = tables.filter(
      (table) => table.clock.kind === 'correspondence' && waitsOn(table, playerId),
    );
    return { tables: owed, skew: now - Date.now() };
  });
  useEffect(() => connection().on('inbox:changed', refetch), [refetch]);

  const heading = useId();
  return (
    <section className={styles.turns} aria-labelledby={heading}>
      <h3 id={heading}>{t('yourTurn')}</h3>
      <FormError>{errorText}</FormError>
      {data ? <TableCards {...data} onOpen={onOpen} /> : !errorText && <p>{t('loading')}</p>}
    </section>
  );
}
