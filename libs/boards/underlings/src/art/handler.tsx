import { Emblem, seatColor } from '@turnstone/ui';
import { memo } from 'react';
import { ink, shine, wood } from './palette';
import { type ArtProps, Cord, disc, Line, Picture, Wash } from './pen';

export const HandlerArt = memo(function HandlerArt({
  seat,
  className,
}: ArtProps & { seat: number }) {
  const cloak = seatColor(seat);
  return (
    <Picture grid={48} outline={2.6} className={className}>
      <Cord d="M43 45V13c0-4-5-4-4-8 1-3 5-2 6 0" color={wood} width={1.4} />
      <path d="M15 16C6 21 5 34 5 44Q22 49 40 44C40 34 39 21 30 16Z" fill={cloak} />
      <Wash d="M30 16C39 21 40 34 40 44L35 45Q40 28 30 16Z" />
      {/* The emblem's disc melts into the cloak, so its sign can be as large as the pawn allows. */}
      <g transform="translate(8 17)" stroke="none">
        <Emblem seat={seat} size={29} />
      </g>
      <path d="M27 1.6C16 1 12 8 12 14.5Q22 22.5 33 14.5C33 9 28 7 27 1.6Z" fill={cloak} />
      <Line d="M15.5 8q2-3 6-4" color={shine} />
      <Wash d="M15.5 13.5Q17 7 22.5 7T29.5 13.5Q22.5 19 15.5 13.5Z" fill={ink} />
      <Wash d={disc(19.8, 12.3, 1.5) + disc(25.2, 12.3, 1.5)} fill="#ffe9a8" />
    </Picture>
  );
});
