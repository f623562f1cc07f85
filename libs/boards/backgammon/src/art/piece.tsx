import type { ReactNode } from 'react';
import type { Position } from './geometry';

/** The square that a checker, a die or the cube is drawn in, round the origin. */
export const PIECE = { size: 100, viewBox: '-50 -50 100 100' };

type PieceProps = Position & { size: number; tilt?: number; children: ReactNode };

/** Sets a checker, a die or the cube down in a picture. */
export function Piece({ x, y, size, tilt = 0, children }: PieceProps) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt}) scale(${size / PIECE.size})`}>{children}</g>
  );
}
