import { across, BAR, countAt, OFF, ofSeat, opponentOf, type Board } from '@turnstone/backgammon';
import { at, type Seat } from '@turnstone/engine';
import { useTranslations } from 'next-intl';
import { useState, type KeyboardEvent } from 'react';
import { middleOf, type Geometry } from '../art/geometry';
import type { Moving } from '../play/use-moving';
import type { PlayInHand } from '../play/use-play';
import styles from './pieces.module.css';
import { flag } from './props';

/** In the order that a checker passes them. */
const PLACES = Array.from({ length: BAR + 1 }, (_, index) => BAR - index);

const isPoint = (place: number) => place !== BAR && place !== OFF;

const DIRECTIONS: Partial<Record<string, number>> = {
  ArrowRight: -1,
  ArrowDown: -1,
  ArrowLeft: 1,
  ArrowUp: 1,
};

interface Props {
  geometry: Geometry;
  board: Board;
  /** By whose numbers the points go. */
  seat: Seat;
  names: string[];
  play: PlayInHand;
  moving: Moving;
}

/** A button over each point. Left and right go between those in play, and up and down over all. */
export function Points({ geometry, board, seat, names, play, moving }: Props) {
  const t = useTranslations('backgammon.points');
  const { legal } = moving;
  const [current, setCurrent] = useState<number>();

  function onKeyDown(point: number, press: KeyboardEvent) {
    if (press.altKey || press.ctrlKey || press.metaKey) return;
    if (!press.repeat) moving.onDigit(point, press);
    if (press.key === 'Escape') play.choose(undefined);
    const direction = DIRECTIONS[press.key];
    const isSideways = press.key === 'ArrowLeft' || press.key === 'ArrowRight';
    // With nothing to move, those two are a replay's.
    if (!direction || (isSideways && legal.length === 0)) return;
    press.preventDefault();
    const ahead = (other: number) => (direction * (other - point) + BAR) % PLACES.length;
    const [next] = [...(isSideways ? legal : PLACES)].sort(
      (one, other) => ahead(one) - ahead(other),
    );
    press.currentTarget.parentElement
      ?.querySelector<HTMLElement>(`[data-spot="${next ?? point}"]`)
      ?.focus();
  }

  function labelOf(point: number): string {
    const rivals = isPoint(point) ? countAt(ofSeat(board, opponentOf(seat)), across(point)) : 0;
    const owner = rivals > 0 ? opponentOf(seat) : seat;
    const count = rivals || countAt(ofSeat(board, seat), point);
    const step = moving.stepOnTap(point);
    const parts = [
      t('holds', { point, count, name: at(names, owner) }),
      step && t('goes', { to: step.to, hit: String(step.hit) }),
      moving.landings.includes(point) ? t('lands') : !step && legal.includes(point) && t('movable'),
      point === advised && t('suggested'),
    ];
    return parts.filter(Boolean).join(' ');
  }

  const [next] = play.advice ?? [];
  const advised = next && legal.length > 0 && (play.chosen === next.from ? next.to : next.from);
  const tabStop = current ?? (legal.length > 0 ? Math.max(...legal) : BAR - 1);
  return (
    <div
      role="toolbar"
      aria-label={t('label', { name: at(names, seat) })}
      className={styles.points}
      data-open={flag(legal.length > 0)}
      {...moving.listeners}
    >
      {PLACES.map((point) => {
        const area = geometry.area(seat, point);
        const { x, y } = middleOf(area);
        // A button is a place on the board, whoever is counting.
        const key = isPoint(point)
          ? seat === geometry.near
            ? point
            : across(point)
          : `${seat}-${point}`;
        return (
          <button
            key={key}
            type="button"
            style={{ left: x, top: y, width: area.width, height: area.height }}
            tabIndex={point === tabStop ? 0 : -1}
            aria-label={labelOf(point)}
            aria-pressed={point === play.chosen || undefined}
            data-spot={point}
            data-legal={flag(legal.includes(point))}
            data-suggested={flag(point === advised)}
            onClick={(click) => moving.onClick(point, click)}
            onKeyDown={(press) => onKeyDown(point, press)}
            onFocus={({ currentTarget }) => {
              setCurrent(point);
              if (currentTarget.matches(':focus-visible')) moving.lookAt(point);
            }}
            onBlur={() => {
              setCurrent(undefined);
              moving.lookAt(undefined);
            }}
          />
        );
      })}
    </div>
  );
}
