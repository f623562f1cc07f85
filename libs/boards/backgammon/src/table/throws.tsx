import { opponentOf, startingBoard, type Dice, type Event, type View } from '@turnstone/backgammon';
import { at, sameJson, type Seat } from '@turnstone/engine';
import { useTranslations } from 'next-intl';
import { DieIcon } from '../art/dice';
import { middleOf, type Geometry } from '../art/geometry';
import { SEATS } from '../art/surface';
import type { PlayInHand } from '../play/use-play';
import styles from './pieces.module.css';
import { flag, type Props } from './props';

interface ThrowsProps extends Props {
  geometry: Geometry;
  play: PlayInHand;
  /** Whether the viewer is moving checkers. */
  isOpen: boolean;
}

/** The dice, each throw in its player's half: the one to be played, and the one before it. */
export function Throws(props: ThrowsProps) {
  const { view, geometry, pointedAt } = props;
  return SEATS.map((seat) => {
    const { x, y } = middleOf(geometry.half(seat));
    const pointed = pointedAt && throwOf(pointedAt, seat);
    const past = view.recent.findLast((turn) => turn.seat === seat);
    const isDue = seat === view.turn && view.phase !== 'over';
    return (
      <div
        key={seat}
        className={styles.throw}
        style={{ left: x, top: y }}
        data-pointed-at={flag(!!pointed)}
      >
        {pointed ? (
          <PastThrow {...props} seat={seat} dice={pointed} isBlocked={false} />
        ) : isDue ? (
          view.dice && <LiveThrow {...props} dice={view.dice} />
        ) : (
          past &&
          !view.offer && <PastThrow {...props} {...past} isBlocked={past.steps.length === 0} />
        )}
      </div>
    );
  });
}

function throwOf(event: Event, seat: Seat): readonly number[] | undefined {
  if (event.type === 'opened') return [at(event.dice, seat)];
  const isThrow = event.type === 'rolled' || event.type === 'played';
  return isThrow && event.seat === seat ? event.dice : undefined;
}

function PastThrow(props: {
  names: string[];
  seat: Seat;
  dice: readonly number[];
  isBlocked: boolean;
}) {
  const t = useTranslations('backgammon.dice');
  const { names, seat, dice, isBlocked } = props;
  const label = t('past', {
    name: at(names, seat),
    dice: dice.join('-'),
    blocked: String(isBlocked),
  });
  return (
    <div
      role="img"
      aria-label={label}
      className={styles.dice}
      data-past
      data-blocked={flag(isBlocked)}
    >
      {dice.map((value, index) => (
        <DieIcon key={index} seat={seat} value={value} />
      ))}
    </div>
  );
}

function LiveThrow({
  view,
  names,
  step,
  play,
  isOpen,
  onAction,
  dice,
}: ThrowsProps & { dice: Dice }) {
  const t = useTranslations('backgammon.dice');
  const { diceLeft, play: whole } = play.making.draft;
  const isDouble = dice[0] === dice[1];
  const values = facesOf(play.isSwapped ? [dice[1], dice[0]] : dice);
  const isUsed = (value: number, index: number) =>
    isDouble ? index < values.length - diceLeft.length : !diceLeft.includes(value);
  const isFresh = step.events.some(({ type }) => type === 'rolled' || type === 'opened');

  const faces = values.map((value, index) => (
    <span
      key={`${index} ${isFresh && step.seq}`}
      data-used={flag(isUsed(value, index))}
      data-fresh={flag(isFresh)}
    >
      <DieIcon seat={throwerOf(view, value)} value={value} />
    </span>
  ));
  const left = values.filter((value, index) => !isUsed(value, index)).join(', ');
  if (!isOpen) {
    const label = t('live', { name: at(names, view.turn), dice: dice.join('-') });
    return (
      <div role="img" aria-label={label} className={styles.dice}>
        {faces}
      </div>
    );
  }
  const maySwap = !isDouble && diceLeft.length === 2;
  return (
    <button
      type="button"
      className={styles.dice}
      aria-label={t(whole ? 'pickUp' : maySwap ? 'swap' : 'left', { dice: left })}
      aria-disabled={!whole && !maySwap}
      data-dice
      // As at a real board, picking the dice up ends the turn.
      onClick={() => (whole ? onAction(whole) : maySwap && play.swap())}
    >
      {faces}
    </button>
  );
}

/** A double is shown as the four dice that it is worth. */
export const facesOf = (dice: Dice) => (dice[0] === dice[1] ? [...dice, ...dice] : dice);

/** A game's first throw is one die from each player. */
export function throwerOf({ board, dice, turn }: View, value: number): Seat {
  return sameJson(board, startingBoard) && value !== dice?.[0] ? opponentOf(turn) : turn;
}
