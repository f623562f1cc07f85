import type { Temperature } from '@turnstone/underlings';
import { TemperatureIcon } from '../art';
import type { Vocabulary } from '../words/vocabulary';
import styles from './card.module.css';

/** Warm dragons minus cool ones, as the side that is ahead and by how many. */
export function Balance({ balance }: { balance: number }) {
  return (
    <span className={styles.balance} aria-hidden>
      <TemperatureIcon temperature={leanOf(balance)} />
      {balance === 0 ? 0 : `+${Math.abs(balance)}`}
    </span>
  );
}

export function wordBalance({ t }: Vocabulary, balance: number): string {
  return t('table.balance', { lean: leanOf(balance), count: Math.abs(balance) });
}

function leanOf(balance: number): Temperature {
  if (balance === 0) return 'neutral';
  return balance > 0 ? 'warm' : 'cool';
}
