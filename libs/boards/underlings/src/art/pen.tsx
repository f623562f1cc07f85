import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ink, shadow } from './palette';
import styles from './picture.module.css';

export interface ArtProps {
  className?: string | undefined;
}

interface PictureProps extends ArtProps {
  /** The side of the square grid that the picture is drawn on. */
  grid: number;
  outline?: number;
  children: ReactNode;
}

/** Every shape inside is outlined in ink, behind its fill so that small shapes keep their colour. */
export function Picture({ grid, outline = 3.2, className, children }: PictureProps) {
  return (
    <svg
      viewBox={`0 0 ${grid} ${grid}`}
      className={clsx(styles.picture, className)}
      stroke={ink}
      strokeWidth={outline}
      strokeLinejoin="round"
      strokeLinecap="round"
      paintOrder="stroke"
      aria-hidden
    >
      {children}
    </svg>
  );
}

/** Colour with no outline: a shadow, unless told otherwise. */
export function Wash({ d, fill = shadow }: { d: string; fill?: string }) {
  return <path d={d} fill={fill} stroke="none" />;
}

export function Line({ d, color, width = 1.2 }: { d: string; color?: string; width?: number }) {
  return <path d={d} fill="none" stroke={color} strokeWidth={width} />;
}

/** A thick line with an outline of its own. */
export function Cord({ d, color, width = 2 }: { d: string; color: string; width?: number }) {
  return (
    <>
      <Line d={d} width={width + 3} />
      <Line d={d} color={color} width={width} />
    </>
  );
}

/** A negative scale mirrors left and right. The turn is in degrees, clockwise. */
export type Placement = readonly [x: number, y: number, scale?: number, turn?: number];

/** Places a part, and keeps its outline as thick as its neighbours'. */
export function Put({ at, children }: { at: Placement; children: ReactNode }) {
  const [x, y, scale = 1, turn = 0] = at;
  const size = Math.abs(scale);
  return (
    <g
      transform={`translate(${x} ${y})rotate(${turn})scale(${scale} ${size})`}
      strokeWidth={size === 1 ? undefined : (3.2 / size).toFixed(1)}
    >
      {children}
    </g>
  );
}

/** Path data for a circle, so that many can share one element. */
export function disc(x: number, y: number, radius: number): string {
  return `M${x} ${y}m${-radius} 0a${radius} ${radius} 0 1 0 0-.01Z`;
}

/** Path data for a star, a sunburst or a cog, centred on the origin. */
export function burst(points: number, radii: readonly number[]): string {
  const corners = points * radii.length;
  const path = Array.from({ length: corners }, (_, corner) => {
    const radius = radii[corner % radii.length] ?? 0;
    const angle = (corner / corners) * 2 * Math.PI;
    const round = (value: number) => Math.round(value * radius * 10) / 10;
    return `${round(Math.sin(angle))} ${round(-Math.cos(angle))}`;
  });
  return `M${path.join(' ')}Z`;
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}
