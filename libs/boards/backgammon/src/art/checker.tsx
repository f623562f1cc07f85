import type { Seat } from '@turnstone/engine';
import { clsx } from 'clsx';
import styles from './art.module.css';

/** A class that sets the colours of a seat's checkers and dice. */
export const inksOf = (seat: Seat) => (seat === 0 ? styles.ivory : styles.ebony);

/** `count` is written on the top checker of a stack that is too tall to show. */
export function Checker({ seat, count }: { seat: Seat; count?: number | undefined }) {
  return (
    <g className={clsx(inksOf(seat), styles.centred)}>
      <circle cy="4" r="50" fill="#0004" />
      <circle r="48.5" fill="var(--shade)" stroke="var(--edge)" strokeWidth="2.5" />
      <circle cy="-1.5" r="44" fill="var(--face)" />
      <circle r="32" fill="var(--shade)" stroke="var(--groove)" strokeWidth="2.5" />
      <circle cy="2" r="28.5" fill="var(--face)" />
      <path
        d="M-36-17A40 40 0 0 1-2-40"
        fill="none"
        stroke="var(--glint)"
        strokeWidth="3.5"
        strokeLinecap="round"
        opacity="0.7"
      />
      {count !== undefined && (
        <text y="1" fontSize="54" className={styles.print}>
          {count}
        </text>
      )}
    </g>
  );
}

/** Stands for a seat beside its name. */
export function CheckerIcon({ seat }: { seat: Seat }) {
  return (
    <svg viewBox="-54 -54 108 108" width="1.2em" height="1.2em" aria-hidden>
      <Checker seat={seat} />
    </svg>
  );
}
