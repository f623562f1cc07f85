import styles from './art.module.css';
import type { Position } from './geometry';

interface Props {
  from: Position;
  to: Position;
  /** A checker's diameter. */
  size: number;
  kind: 'suggested' | 'played';
}

/** It bows a little, so that two arrows along one row of points stay apart. */
export function Arrow({ from, to, size, kind }: Props) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const bow = Math.min(length * 0.16, size * 0.9);
  const [tail, neck, barb, head] = [size * 0.06, size * 0.11, size * 0.3, size * 0.5];

  // The head points along the end of the curve.
  const slope = Math.atan2(bow, length / 2);
  const [cos, sin] = [Math.cos(slope), Math.sin(slope)];
  const beside = (by: number) => `${length - head * cos - by * sin} ${by * cos - head * sin}`;
  const bend = (by: number) => `Q${length / 2} ${by - bow}`;
  const d = [
    `M0 ${-tail}${bend(-neck)} ${beside(-neck)}`,
    `L${beside(-barb)} ${length} 0 ${beside(barb)} ${beside(neck)}`,
    `${bend(neck)} 0 ${tail}A${tail} ${tail} 0 0 1 0 ${-tail}Z`,
  ];
  return (
    <path
      className={styles.arrow}
      data-kind={kind}
      d={d.join('')}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      strokeWidth={Math.max(1.25, size / 30)}
    />
  );
}
