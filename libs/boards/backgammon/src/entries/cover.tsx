import { Checker } from '../art/checker';
import { Cube, Die } from '../art/dice';
import { Piece } from '../art/piece';
import styles from '../art/art.module.css';

const PITCH = 44;

/** The stacks on the six points: whose they are, and how high. */
const STACKS = [
  [0, 3],
  [0, 2],
  [0, 0],
  [1, 1],
  [0, 0],
  [1, 2],
] as const;

/** A corner of the board with a throw on it, for the lobby. */
export default function Cover() {
  return (
    <svg viewBox="0 0 320 180" className={styles.surface} aria-hidden>
      <rect
        x="16"
        y="8"
        width="288"
        height="164"
        rx="12"
        fill="var(--wood)"
        stroke="var(--wood-dark)"
      />
      <rect
        x="28"
        y="19"
        width="264"
        height="142"
        fill="var(--cloth-lit)"
        stroke="var(--wood-dark)"
      />
      {STACKS.map(([seat, height], column) => {
        const x = 28 + (column + 0.5) * PITCH;
        return (
          <g key={column}>
            <path d={`M${x} 34l21.5 126.5h-43Z`} fill={column % 2 ? 'var(--odd)' : 'var(--even)'} />
            {Array.from({ length: height }, (_, below) => (
              <Piece key={below} x={x} y={140 - 39 * below} size={40}>
                <Checker seat={seat} />
              </Piece>
            ))}
          </g>
        );
      })}
      <Piece x={152} y={66} size={42} tilt={-14}>
        <Die seat={0} value={3} />
      </Piece>
      <Piece x={204} y={56} size={42} tilt={11}>
        <Die seat={1} value={5} />
      </Piece>
      <Piece x={276} y={36} size={42} tilt={8}>
        <Cube value={64} />
      </Piece>
    </svg>
  );
}
