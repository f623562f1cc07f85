import { SuitSign } from '@turnstone/card-table';
import { Note, TrickTable, type Figure } from '@turnstone/card-table/tricks';
import type { CardOrder } from '@turnstone/cards';
import { at, type Seat } from '@turnstone/engine';
import { giverTo, limits, playableCards } from '@turnstone/hearts';
import type { Action, Event, View } from '@turnstone/hearts';
import type { BoardProps } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useScoring } from '../scores';
import { usePassing } from './passing';

const heart = (
  <svg viewBox="-10 -10 20 20" aria-hidden>
    <SuitSign suit="H" x={0} y={0} size={20} fill="var(--danger)" />
  </svg>
);

export function Board(props: BoardProps<View, Action, Event, CardOrder>) {
  const { view } = props;
  const { seat, deal, direction, options, broken } = view;
  const t = useTranslations('hearts');

  function figuresOf(player: Seat): Figure[] {
    const [points, total] = [at(view.points, player), at(view.totals, player)];
    return [
      { sign: heart, text: String(points), label: t('seat.points', { points }) },
      { text: t('seat.total', { total }), label: t('seat.totalInFull', { total }) },
    ];
  }

  const hasJustReceived = seat !== null && view.hand.length === limits.hand;
  return (
    <TrickTable
      {...props}
      suit="H"
      playable={playableCards(view.hand, view)}
      phase={usePassing(props)}
      received={
        hasJustReceived ? { cards: view.received, from: giverTo(seat, direction) } : undefined
      }
      scoring={useScoring(view)}
      figuresOf={figuresOf}
      notes={[
        <Note key={deal}>
          <b>{t('note.deal', { deal })}</b>
          <small>{t('note.target', { target: options.target })}</small>
        </Note>,
        <Note key={String(broken)}>
          <b>{t('note.hearts')}</b>
          <small>{t(broken ? 'note.broken' : 'note.unbroken')}</small>
        </Note>,
      ]}
    />
  );
}
