import type { ReactNode } from 'react';
import { CardBack } from '../cards/card-back';
import { CardFace } from '../cards/card-face';
import { sheet } from '../cards/sheet';

/** A run of cards, laid in an arch, for the lobby. */
export default function Cover() {
  return (
    <svg viewBox="0 0 320 180" aria-hidden>
      <Laid x={60} y={108} tilt={-20}>
        <CardBack />
      </Laid>
      <Laid x={108} y={86} tilt={-10}>
        <CardFace card="JC" />
      </Laid>
      <Laid x={160} y={74} tilt={0}>
        <CardFace card="QH" />
      </Laid>
      <Laid x={212} y={86} tilt={10}>
        <CardFace card="KS" />
      </Laid>
      <Laid x={260} y={108} tilt={20}>
        <CardFace card="AD" />
      </Laid>
    </svg>
  );
}

function Laid({
  x,
  y,
  tilt,
  children,
}: Record<'x' | 'y' | 'tilt', number> & { children: ReactNode }) {
  const corner = { x: -sheet.width / 2, y: -sheet.height / 2 };
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt}) scale(0.38)`}>
      <rect {...sheet} {...corner} rx="16" transform="translate(0 6)" opacity="0.18" />
      <svg {...sheet} {...corner}>
        {children}
      </svg>
    </g>
  );
}
