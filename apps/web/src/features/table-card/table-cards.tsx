import type { TableSummary } from '@turnstone/contracts';
import { useTime } from '../../data';
import { TableCard } from './table-card';
import styles from './table-card.module.css';

const TICK_MS = 15_000;

interface Props {
  tables: TableSummary[];
  /** Site time minus this device's time. */
  skew: number;
  onOpen?: () => void;
}

/** A list of tables, each with how its game stands. */
export function TableCards({ tables, skew, onOpen }: Props) {
  const now = new Date(useTime(TICK_MS));
  return (
    <ul className={styles.cards}>
      {tables.map((table) => (
        <li key={table.id}>
          <TableCard table={table} now={now} skew={skew} onOpen={onOpen} />
        </li>
      ))}
    </ul>
  );
}
