import type { ReactNode } from 'react';
import styles from './labels.module.css';

/** A small sign beside the viewer's name. One for a `side` bears that side's band. */
export function Note({ side, children }: { side?: number; children: ReactNode }) {
  return (
    <div className={styles.note} data-side={side}>
      {children}
    </div>
  );
}
