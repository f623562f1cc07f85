import type { LobbyState } from '@turnstone/client';
import type { TableSummary } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useId } from 'react';
import { TableCards } from '../table-card';
import styles from './table-list.module.css';

interface Props extends Pick<LobbyState, 'status' | 'skew'> {
  title: string;
  empty?: string;
  tables: TableSummary[];
}

export function TableList({ title, empty, tables, status, skew }: Props) {
  const t = useTranslations('lobby');
  const heading = useId();
  return (
    <section className={styles.list} aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {tables.length === 0 ? (
        <p className={styles.empty}>{status === 'live' ? empty : t(status)}</p>
      ) : (
        <TableCards tables={tables} skew={skew} />
      )}
    </section>
  );
}
