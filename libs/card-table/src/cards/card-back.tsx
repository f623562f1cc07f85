import { range } from '@turnstone/engine';
import { inks } from './inks';
import { BothEnds, Sheet } from './sheet';

const zigzags = range(14)
  .map((row) => `M25 ${41 + row * 16}${'l12.5-10 12.5 10'.repeat(6)}`)
  .join('');

export function CardBack() {
  return (
    <Sheet>
      <rect x="10" y="10" width="180" height="260" rx="9" fill={inks.back} />
      <g fill="none" strokeLinejoin="round" strokeLinecap="round">
        <path d={zigzags} stroke={inks.backLine} strokeWidth="2.5" />
        <g stroke={inks.gold} strokeWidth="2.5">
          <rect x="18" y="18" width="164" height="244" rx="5" />
          <path d="m100 62 58 78-58 78-58-78Z" fill={inks.back} />
        </g>
      </g>
      <BothEnds>
        <path d="m100 92 28 40-28-11-28 11Z" fill={inks.gold} />
      </BothEnds>
      <circle cx="100" cy="140" r="6" fill={inks.paper} />
    </Sheet>
  );
}
