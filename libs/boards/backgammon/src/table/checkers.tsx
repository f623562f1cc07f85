import { OFF, type Board, type Step } from '@turnstone/backgammon';
import type { Seat } from '@turnstone/engine';
import { memo, useLayoutEffect, useMemo, useRef } from 'react';
import { Checker } from '../art/checker';
import type { Geometry, Position } from '../art/geometry';
import { PIECE } from '../art/piece';
import { flightsBetween, placeCheckers, type Placed } from '../art/placing';
import type { Held } from '../play/use-drag';
import styles from './pieces.module.css';
import { flag, type Props } from './props';

/** A player's own move is quick. One that they watch is slower, and goes checker by checker. */
const OWN = { duration: 200, gap: 90 };
const WATCHED = { duration: 420, gap: 260 };
const SETTING_UP = { duration: 500, gap: 12 };
/** Four checkers, and the four that they hit. */
const LONGEST_PLAY = 8;

interface CheckersProps {
  geometry: Geometry;
  board: Board;
  step: Props['step'];
  /** Whose checker `held` is. */
  turn: Seat;
  held: Held | undefined;
}

const moved = ({ x, y }: Position) => `translate(${x}px, ${y}px)`;

export function Checkers({ geometry, board, step, turn, held }: CheckersProps) {
  const layer = useRef<HTMLDivElement>(null);
  const placed = useMemo(() => {
    const isHeld = ({ seat, point, isTop }: Placed) =>
      seat === turn && point === held?.from && isTop;
    return placeCheckers(board, geometry).map((checker) =>
      held?.at && isHeld(checker)
        ? { ...checker, ...held.at, key: 'held', count: undefined }
        : checker,
    );
  }, [board, geometry, turn, held]);

  const drawn = useRef({ placed, geometry, seq: step.seq });
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = { placed, geometry, seq: step.seq };
    if (!layer.current) return;
    const isNewStep = before.seq !== step.seq;
    if (before.geometry !== geometry || (isNewStep && step.events.length === 0)) {
      for (const motion of layer.current.getAnimations({ subtree: true })) motion.cancel();
    } else {
      const played = step.events.find((event) => event.type === 'played');
      glide(layer.current, before.placed, placed, isNewStep ? played?.steps : undefined);
    }
  }, [placed, geometry, step]);

  return (
    <div ref={layer} className={styles.checkers}>
      {placed.map((checker) => (
        <div
          key={checker.key}
          className={styles.checker}
          style={{ transform: moved(checker) }}
          data-checker={checker.key}
          data-off={flag(checker.point === OFF)}
        >
          <Face seat={checker.seat} count={checker.count} />
        </div>
      ))}
    </div>
  );
}

const Face = memo(function Face(props: { seat: Seat; count: number | undefined }) {
  return (
    <svg viewBox={PIECE.viewBox} aria-hidden>
      <Checker {...props} />
    </svg>
  );
});

/** Brings in the checkers that already lie in their new places, so that nothing waits for them. */
function glide(layer: Element, before: Placed[], after: Placed[], watched?: readonly Step[]) {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const flights = flightsBetween(before, after, watched ?? []);
  const { duration, gap } = flights.length > LONGEST_PLAY ? SETTING_UP : watched ? WATCHED : OWN;
  for (const [index, { from, to }] of flights.entries()) {
    if (to.key === 'held') continue;
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const aloft = { zIndex: 40 - index, opacity: 1 };
    const frames = [
      { ...aloft, transform: moved(from) },
      { ...aloft, transform: `${moved(halfway)} scale(1.14)` },
      { ...aloft, transform: moved(to), opacity: to.point === OFF ? 0.3 : 1 },
    ];
    const timing = {
      duration,
      delay: index * gap,
      easing: 'ease-in-out',
      fill: 'backwards',
    } as const;
    layer.querySelector(`[data-checker="${to.key}"]`)?.animate(frames, timing);
  }
}
