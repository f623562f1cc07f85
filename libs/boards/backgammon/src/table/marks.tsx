import {
  across,
  countAt,
  OFF,
  ofSeat,
  opponentOf,
  type Board,
  type Step,
} from '@turnstone/backgammon';
import type { Seat } from '@turnstone/engine';
import { Arrow } from '../art/arrow';
import { middleOf, type Geometry } from '../art/geometry';
import { Piece } from '../art/piece';
import { legsOf, type Move } from '../art/placing';
import { outline } from '../art/surface';
import type { Moving } from '../play/use-moving';
import styles from './pieces.module.css';
import { flag } from './props';

interface Props {
  geometry: Geometry;
  board: Board;
}

/** Rings the checkers that can move, and shows where the one in hand can land, and by how much. */
export function LegalMarks({
  geometry,
  board,
  seat,
  moving,
}: Props & { seat: Seat; moving: Moving }) {
  const size = geometry.checker;
  const heightOf = (point: number) => countAt(ofSeat(board, seat), point);
  const sources = moving.held?.at ? [] : moving.sources;
  return (
    <>
      {sources.map((point) => (
        <Piece key={point} {...geometry.checkerAt(seat, point, heightOf(point) - 1)} size={size}>
          <g className={styles.movable} data-in-hand={flag(point === moving.origin)}>
            <circle r="50" />
            <circle r="50" />
          </g>
        </Piece>
      ))}
      {[...moving.routes].map(([to, steps]) => (
        <Landing key={to} {...{ geometry, board, seat, to, steps }} />
      ))}
    </>
  );
}

function Landing({
  geometry,
  board,
  seat,
  to,
  steps,
}: Props & { seat: Seat; to: number; steps: Step[] }) {
  // Above the checkers that are there, a blot among them.
  const below =
    countAt(ofSeat(board, seat), to) + countAt(ofSeat(board, opponentOf(seat)), across(to));
  const centre = to === OFF ? middleOf(geometry.tray(seat)) : geometry.checkerAt(seat, to, below);
  return (
    <Piece {...centre} size={geometry.checker}>
      <g className={styles.landing} data-landing={to} data-combined={flag(steps.length > 1)}>
        <circle r="42" />
        <text>{steps.reduce((pips, { die }) => pips + die, 0)}</text>
      </g>
    </Piece>
  );
}

/** Lights up the points where the checker in hand can land. It goes under the checkers. */
export function LitPoints({
  geometry,
  seat,
  moving,
}: {
  geometry: Geometry;
  seat: Seat;
  moving: Moving;
}) {
  const triangleOf = (to: number) => geometry.triangle(seat === geometry.near ? to : across(to));
  return (
    <g className={styles.lit}>
      {[...moving.routes.keys()].map((to) =>
        to === OFF ? (
          <rect key={to} {...geometry.tray(seat)} rx="3" />
        ) : (
          <polygon key={to} points={outline(triangleOf(to))} />
        ),
      )}
    </g>
  );
}

/** Where the checkers of the last play stood, and which they are. */
export function Traces({ geometry, board, move }: Props & { move: Move }) {
  return legsOf(move, 'after', board, geometry).map(({ from, to }, index) => (
    <g key={index} className={styles.trace}>
      <circle cx={from.x} cy={from.y} r={geometry.checker * 0.3} data-left />
      <circle cx={to.x} cy={to.y} r={geometry.checker * 0.11} />
    </g>
  ));
}

export function Arrows({
  geometry,
  board,
  move,
  kind,
}: Props & { move: Move; kind: 'suggested' | 'played' }) {
  const legs = legsOf(move, kind === 'played' ? 'after' : 'before', board, geometry);
  return (
    <g data-suggested={flag(kind === 'suggested' && legs.length > 0)}>
      {legs.map((leg, index) => (
        <Arrow key={index} {...leg} size={geometry.checker} kind={kind} />
      ))}
    </g>
  );
}
