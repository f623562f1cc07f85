import type { Seat } from '@turnstone/engine';
import { clsx } from 'clsx';
import styles from './art.module.css';
import { inksOf } from './checker';
import { PIECE } from './piece';

/** The cells of a 3 × 3 grid that have a pip, for each face. */
const FACES = ['', '4', '26', '246', '0268', '02468', '023568'];

export function Die({ seat, value }: { seat: Seat; value: number }) {
  return (
    <g className={inksOf(seat)}>
      <rect x="-47" y="-41" width="96" height="96" rx="20" fill="#0004" />
      <rect
        x="-47"
        y="-47"
        width="94"
        height="94"
        rx="19"
        fill="var(--shade)"
        stroke="var(--edge)"
        strokeWidth="3"
      />
      <rect x="-43" y="-44" width="86" height="83" rx="17" fill="var(--face)" />
      {Array.from(FACES[value] ?? '', Number).map((cell) => (
        <circle
          key={cell}
          cx={((cell % 3) - 1) * 23}
          cy={(Math.floor(cell / 3) - 1) * 23 - 2}
          r="9"
          fill="var(--print)"
        />
      ))}
    </g>
  );
}

export function DieIcon(props: { seat: Seat; value: number }) {
  return (
    <svg viewBox={PIECE.viewBox} width="1em" height="1em" overflow="visible" aria-hidden>
      <Die {...props} />
    </svg>
  );
}

export function Cube({ value }: { value: number }) {
  return (
    <g className={clsx(styles.ivory, styles.centred)}>
      <rect x="-47" y="-41" width="96" height="96" rx="14" fill="#0005" />
      <rect
        x="-47"
        y="-47"
        width="94"
        height="94"
        rx="13"
        fill="#d9a93f"
        stroke="#5c4210"
        strokeWidth="3"
      />
      <rect x="-39" y="-40" width="78" height="77" rx="8" fill="#fff3cf" />
      <text fontSize={value < 10 ? 68 : 54} className={styles.print}>
        {value}
      </text>
    </g>
  );
}
