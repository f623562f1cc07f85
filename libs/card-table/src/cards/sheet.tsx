import type { ReactNode } from 'react';
import { inks } from './inks';

/** A card's size in the units that its artwork is drawn in. */
export const sheet = { width: 200, height: 280 } as const;

/** A blank card. It fills the width of what holds it, which also gives it its name. */
export function Sheet({ children }: { children: ReactNode }) {
  return (
    <svg viewBox={`0 0 ${sheet.width} ${sheet.height}`} display="block" aria-hidden>
      <rect
        x="1"
        y="1"
        width="198"
        height="278"
        rx="15"
        fill={inks.paper}
        stroke={inks.edge}
        strokeWidth="2"
      />
      {children}
    </svg>
  );
}

export const upsideDown = `rotate(180 ${sheet.width / 2} ${sheet.height / 2})`;

/** Prints a drawing at both ends of a card, so that it reads either way up. */
export function BothEnds({ children }: { children: ReactNode }) {
  return (
    <>
      {children}
      <g transform={upsideDown}>{children}</g>
    </>
  );
}
