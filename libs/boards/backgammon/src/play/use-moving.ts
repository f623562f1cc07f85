import { countAt, OFF, ofSeat, type Step } from '@turnstone/backgammon';
import { useTranslations } from 'next-intl';
import { useMemo, useState, type KeyboardEvent, type MouseEvent, type PointerEvent } from 'react';
import { distanceTo, type Geometry, type Position } from '../art/geometry';
import { routesFrom, stepsFrom, whyStuck } from './routes';
import { positionOf, useDrag } from './use-drag';
import type { PlayInHand } from './use-play';

/** A point is often narrower than a finger, so a tap that misses by this much still counts. */
const TARGET_PX = 44;

interface Props {
  play: PlayInHand;
  geometry: Geometry;
  /** Whether checkers may be moved now. */
  isOpen: boolean;
  /** Whether a tap only chooses a checker, and a second one lands it. */
  landsByHand: boolean;
  /** Tells the player something, on screen too if `shown`. */
  say: (text: string, shown?: boolean) => void;
}

/** Turns taps, drags and keys on the points into the steps of a play. */
export function useMoving({ play, geometry, isOpen, landsByHand, say }: Props) {
  const t = useTranslations('backgammon.moving');
  const { making, chosen, advice } = play;
  const seat = making.view.turn;
  const sources = isOpen ? [...new Set(making.draft.next.map(({ from }) => from))] : [];
  const [looksAt, setLooksAt] = useState<number>();

  function nearest(points: number[], at: Position, slack: number): number | undefined {
    const gapTo = (point: number) => distanceTo(geometry.area(seat, point), at);
    return points
      .filter((point) => gapTo(point) <= slack)
      .sort((one, other) => gapTo(one) - gapTo(other))[0];
  }
  const { width, height } = geometry.area(seat, 1);
  const tapSlack = Math.max(0, (TARGET_PX - Math.min(width, height)) / 2);

  const { held, takePress, listeners } = useDrag({
    grab: (at) => nearest(sources, at, tapSlack),
    drop(from, at) {
      const ways = routesFrom(making, from);
      const to = nearest([from, ...ways.keys()], at, geometry.checker * 0.6);
      const way = to === undefined ? undefined : ways.get(to);
      if (way && isOpen) move(way);
    },
  });

  const wanted = held?.at ? held.from : (chosen ?? held?.from ?? looksAt);
  const origin = sources.find((point) => point === wanted);
  const routes = useMemo(
    () => (origin === undefined ? new Map<number, Step[]>() : routesFrom(making, origin)),
    [making, origin],
  );
  const landings = origin === chosen ? [...routes.keys()] : [];
  const legal = [...sources, ...landings];

  function move(steps: Step[]) {
    play.move(steps);
    const words = steps.map(({ from, to, hit }) => t('moved', { from, to, hit: String(hit) }));
    say(words.join(' '));
  }

  /** With a suggestion on show, a tap follows its arrow. */
  function stepOnTap(point: number): Step | undefined {
    const steps = isOpen ? stepsFrom(making, point) : [];
    const advised = advice?.find(({ from }) => from === point);
    return steps.find(({ die }) => die === advised?.die) ?? steps[0];
  }

  function tap(point: number) {
    if (!isOpen) return;
    const way = landings.includes(point) ? routes.get(point) : undefined;
    const step = stepOnTap(point);
    if (way) move(way);
    else if (step && landsByHand) play.choose(point === chosen ? undefined : point);
    else if (step) move([step]);
    else if (chosen !== undefined) play.choose(undefined);
    else if (point !== OFF && countAt(ofSeat(making.draft.board, seat), point) > 0) {
      say(t(`stuck.${whyStuck(making, point)}`), true);
    }
  }

  function undo() {
    play.undo();
    say(t('undone'));
  }

  return {
    held: isOpen ? held : undefined,
    sources,
    legal,
    /** The point whose landings are marked, and the ways to them. */
    origin,
    routes,
    landings,
    stepOnTap: (point: number) => (landsByHand ? undefined : stepOnTap(point)),
    undo,
    lookAt: setLooksAt,
    /** For the element that has the board's size and holds the points' buttons. */
    listeners: {
      ...listeners,
      onPointerMove: (event: PointerEvent) => {
        listeners.onPointerMove(event);
        if (event.pointerType === 'mouse')
          setLooksAt(nearest(sources, positionOf(event), tapSlack));
      },
      onPointerLeave: () => {
        listeners.onPointerLeave();
        setLooksAt(undefined);
      },
    },
    onClick(point: number, click: MouseEvent) {
      const press = takePress();
      if (!press || click.detail === 0) tap(point);
      else if (!press.dragged) {
        const all = Array.from(ofSeat(making.draft.board, seat).keys());
        tap(nearest(legal, press, tapSlack) ?? nearest(all, press, 0) ?? point);
      }
    },
    /** A die's number moves the checker in focus by that die. */
    onDigit(point: number, { key }: KeyboardEvent) {
      const step = stepsFrom(making, point).find(({ die }) => String(die) === key);
      if (step && isOpen) move([step]);
    },
  };
}

export type Moving = ReturnType<typeof useMoving>;
