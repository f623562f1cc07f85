import { Emblem, seatColor } from '@turnstone/ui';
import { ink, shine, wood } from './palette';
import { type ArtProps, Cord, disc, Line, Picture, Wash } from './pen';

export function HandlerArt({ seat, className }: ArtProps & { seat: number }) {
  const cloak = seatColor(seat);
  return (
    <Picture grid={48} outline={2.6} className={className}>
      <Cord d="M41 44V13c0-5-5-4-4-8 1-3 5-2 6 0" color={wood} width={1.4} />
      <path d="M15 18Q7 28 6 44Q22 48 39 44Q38 28 30 18Z" fill={cloak} />
      <Wash d="M30 18Q38 28 39 44L33 45Q36 32 30 18Z" />
      <path d="M26 2C16 2 12 10 12 16Q22 25 33 16C33 10 29 8 26 2Z" fill={cloak} />
      <Line d="M15 10q2-4 6-5.5" color={shine} />
      <Wash d="M15.5 15.5Q17 8.5 22.5 8.5T29.5 15.5Q22.5 21 15.5 15.5Z" fill={ink} />
      <Wash d={disc(19.8, 14, 1.4) + disc(25.2, 14, 1.4)} fill="#ffe9a8" />
      {/* The emblem's disc melts into the cloak, so its sign can be as large as the pawn allows. */}
      <g transform="translate(10.5 21.5)" stroke="none">
        <Emblem seat={seat} size={24} />
      </g>
    </Picture>
  );
}
