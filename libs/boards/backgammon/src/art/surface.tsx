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
        stroke="#fff2"
        strokeWidth={line}
      />
      <Seam bar={bar} line={line} />
      {geometry.hinges.map((hinge, index) => (
        <Hinge key={index} box={hinge} line={line} />
      ))}
      {SEATS.map((seat) => (
        <g key={seat}>
          <rect {...geometry.half(seat)} fill={`url(#${id}cloth)`} />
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

function Hinge({ box, line }: { box: Box; line: number }) {
  const { x, y, width, height } = box;
  const knuckles = [1, 2, 3, 4].map((fifth) =>
    width > height
      ? `M${x + (width * fifth) / 5} ${y}v${height}`
      : `M${x} ${y + (height * fifth) / 5}h${width}`,
  );
  return (
    <g stroke="var(--wood-dark)" strokeWidth={line * 0.6}>
      <rect {...box} rx={2 * line} fill="var(--brass)" />
      <path d={knuckles.join('')} opacity="0.6" />
    </g>
  );
}
