import type { Seat } from '@turnstone/engine';
import { clsx } from 'clsx';
import { memo, useId } from 'react';
import styles from './art.module.css';
import { middleOf, type Box, type Geometry, type Position } from './geometry';

export const SEATS: Seat[] = [0, 1];
export const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

export const outline = (corners: Position[]) =>
  corners.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');

interface Props {
  geometry: Geometry;
  /** The seat from whose side the points are numbered, if they are. */
  numberedFor: Seat | undefined;
}

/** The empty board. */
export const Surface = memo(function Surface({ geometry, numberedFor }: Props) {
  const id = useId();
  const { width, height, checker, rim, bar } = geometry;
  const line = Math.max(1, checker / 36);
  return (
    <g className={styles.surface}>
      <linearGradient id={`${id}wood`} x2="0.6" y2="1">
        {['wood-lit', 'wood', 'wood-lit', 'wood', 'wood'].map((colour, index) => (
          <stop key={index} offset={index / 4} stopColor={`var(--${colour})`} />
        ))}
      </linearGradient>
      <radialGradient id={`${id}cloth`} r="0.7">
        <stop stopColor="var(--cloth-lit)" />
        <stop offset="1" stopColor="var(--cloth)" />
      </radialGradient>
      <rect width={width} height={height} rx={rim * 0.6} fill="var(--wood-dark)" />
      <rect
        {...inset({ x: 0, y: 0, width, height }, line)}
        rx={rim * 0.55}
        fill={`url(#${id}wood)`}
      />
      <Seam bar={bar} line={line} />
      {geometry.hinges.map((hinge, index) => (
        <rect key={index} {...hinge} rx={2 * line} fill="var(--brass)" stroke="var(--wood-dark)" />
      ))}
      {SEATS.map((seat) => (
        <g key={seat}>
          <rect {...geometry.half(seat)} fill={`url(#${id}cloth)`} />
          <Lozenge {...middleOf(geometry.half(seat))} size={checker} />
          <rect {...geometry.tray(seat)} rx={2 * line} fill="var(--wood-dark)" />
        </g>
      ))}
      {POINTS.map((point) => (
        <g key={point}>
          <polygon
            points={outline(geometry.triangle(point))}
            fill={point % 2 ? 'var(--odd)' : 'var(--even)'}
          />
          <polygon
            points={outline(geometry.triangle(point, 0.3))}
            fill="#fff"
            fillOpacity="0.07"
            stroke="#fff"
            strokeOpacity="0.2"
            strokeWidth={line * 0.7}
          />
        </g>
      ))}
      {SEATS.map((seat) => (
        <g key={seat} fill="none">
          <rect {...inset(geometry.half(seat), 2 * line)} stroke="#0002" strokeWidth={4 * line} />
          <rect {...geometry.half(seat)} stroke="var(--wood-dark)" strokeWidth={1.5 * line} />
        </g>
      ))}
      {numberedFor !== undefined && (
        <g className={clsx(styles.numbers, styles.centred)} fontSize={Math.max(9.5, rim * 0.58)}>
          {POINTS.map((point) => (
            <text key={point} {...geometry.number(numberedFor, point)}>
              {point}
            </text>
          ))}
        </g>
      )}
    </g>
  );
});

const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

/** Where the two leaves of the case meet. */
function Seam({ bar, line }: { bar: Box; line: number }) {
  const { x, y } = middleOf(bar);
  const d = bar.width > bar.height ? `M0 ${y}h${bar.width}` : `M${x} 0v${bar.height}`;
  return <path d={d} stroke="var(--wood-dark)" strokeWidth={line} />;
}

function Lozenge({ x, y, size }: Position & { size: number }) {
  return (
    <path
      d="M0-5 5 0 0 5-5 0ZM0-3.6-3.6 0 0 3.6 3.6 0ZM0-1.8 1.8 0 0 1.8-1.8 0Z"
      transform={`translate(${x} ${y}) scale(${size / 11})`}
      fill="var(--inlay)"
      opacity="0.16"
    />
  );
}
