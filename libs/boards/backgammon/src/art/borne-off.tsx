import { countAt, OFF, ofSeat, type Board } from '@turnstone/backgammon';
import { inksOf } from './checker';
import type { Geometry } from './geometry';
import { SEATS } from './surface';

/** The checkers in the two trays. */
export function BorneOff({ geometry, board }: { geometry: Geometry; board: Board }) {
  return SEATS.map((seat) => (
    <g key={seat} className={inksOf(seat)} fill="var(--face)" stroke="var(--groove)">
      {Array.from({ length: countAt(ofSeat(board, seat), OFF) }, (_, below) => (
        <rect key={below} {...geometry.slab(seat, below)} rx={geometry.checker / 16} />
      ))}
    </g>
  ));
}
