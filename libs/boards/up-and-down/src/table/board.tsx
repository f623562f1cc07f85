import { Felt, FlyingCards } from '@turnstone/card-table';
import type { BoardProps } from '@turnstone/ui';
import { rivalOf, type Action, type Event, type View } from '@turnstone/up-and-down';
import { useRef, type KeyboardEvent } from 'react';
import { flightsInAll } from '../motion/flights';
import { namedBy, touchedBy } from '../spots';
import styles from './board.module.css';
import { Piles } from './piles';
import { Side } from './side';
import { useTurn } from './use-turn';

export function Board(props: BoardProps<View, Action, Event>) {
  const { view, names, over, step, pointedAt, suggested, seatViews } = props;
  const table = useRef<HTMLDivElement>(null);
  const turn = useTurn(props, table);
  const nearSeat = view.seat ?? 0;
  const sides = { view, seatViews, names, over, turn };

  function putBackOnEscape({ key }: KeyboardEvent) {
    if (key === 'Escape') turn.putBack();
  }

  return (
    <div className={styles.box} data-open={seatViews && ''}>
      <Felt
        ref={table}
        className={styles.table}
        pointedAt={(pointedAt ? [pointedAt] : (props.missed ?? [])).flatMap(touchedBy)}
        suggested={suggested ? namedBy(suggested, view.turn, turn.lifted) : []}
        onKeyDown={putBackOnEscape}
      >
        <FlyingCards
          scene={seatViews ?? [view]}
          flightsBetween={flightsInAll}
          step={step}
          table={table}
        >
          <Side edge="far" seat={rivalOf(nearSeat)} {...sides} />
          <Piles view={view} turn={turn} />
          <Side edge="near" seat={nearSeat} {...sides} />
        </FlyingCards>
      </Felt>
    </div>
  );
}
