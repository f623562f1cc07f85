import type { LucideIcon } from 'lucide-react';
import styles from './labels.module.css';

/** A sign on the corner of a card in hand. The card's label must say the same. */
export function Badge({ Icon }: { Icon: LucideIcon }) {
  return <Icon className={styles.badge} strokeWidth={3} aria-hidden />;
}
