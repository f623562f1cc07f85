import { OFF, type Board } from '@turnstone/backgammon';
import type { Seat } from '@turnstone/engine';
import { Arrow } from './arrow';
import { BorneOff } from './borne-off';
import { Checker } from './checker';
import type { Geometry } from './geometry';
import { Piece } from './piece';
import { legsOf, placeCheckers, type Move } from './placing';
import { Surface } from './surface';

interface Props {
  geometry: Geometry;
  board: Board;
  numberedFor?: Seat;
  /** Is drawn with arrows. */
  move?: Move | undefined;
}

/** A position that nobody plays on, for inside an `<svg>`. */
export function Diagram({ geometry, board, numberedFor = geometry.near, move }: Props) {
  const size = geometry.checker;
  const onBoard = placeCheckers(board, geometry).filter(({ point }) => point !== OFF);
  return (
    <>
      <Surface geometry={geometry} numberedFor={numberedFor} />
      <BorneOff geometry={geometry} board={board} />
      {onBoard.map(({ key, seat, count, x, y }) => (
        <Piece key={key} x={x} y={y} size={size}>
          <Checker seat={seat} count={count} />
        </Piece>
      ))}
      {move &&
        legsOf(move, 'before', board, geometry).map((leg, index) => (
          <Arrow key={index} {...leg} size={size} kind="suggested" />
        ))}
    </>
  );
}
