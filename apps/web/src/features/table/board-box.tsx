import type { LogEntry } from '@turnstone/contracts';
import type { StandingOrders } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useMemo, useRef } from 'react';
import { Curtain } from './curtain';
import type { Order } from './orders';
import type { GameEvent, TableContext } from './table-context';
import styles from './table.module.css';
import type { CatchUp } from './use-catch-up';
import type { Moves } from './use-moves';
import { useScrollToSuggestion } from './use-scroll-to-suggestion';

/** About one lap of a full table. */
const RECENT_STEPS = 12;

interface Props {
  context: TableContext;
  moves: Moves;
  /** The seat whose "next player" screen hides the board. */
  nextPlayer: number | undefined;
  pointedAt: GameEvent | undefined;
  suggested: { type: string } | undefined;
  catchUp: CatchUp;
  orders: StandingOrders<Order> | undefined;
}

/**
 * Holds the board. It drops the second click of a double click, and repeats of a held Enter, which
 * would otherwise play the next decision too.
 */
export function BoardBox({
  context,
  moves,
  nextPlayer,
  pointedAt,
  suggested,
  catchUp,
  orders,
}: Props) {
  const t = useTranslations('table');
  const { table, kit, names, live } = context;
  const box = useRef<HTMLElement>(null);
  const lastClickMoved = useRef(false);
  const { moment } = catchUp;
  const { seq, log } = moment ?? { seq: table.seq, log: context.log };
  const events = (moment ? log.at(-1) : context.step)?.events;
  const step = useMemo(() => ({ seq, events: events ?? [] }), [seq, events]);
  useScrollToSuggestion(suggested);
  const recent = useMemo(() => recentEvents(log), [log]);
  const missed = useMemo(() => catchUp.missed.flatMap((entry) => entry.events), [catchUp.missed]);

  const lift = (seat: number) => {
    lastClickMoved.current = true;
    box.current?.focus({ preventScroll: true });
    void live?.lookThrough(seat);
  };

  return (
    <section
      ref={box}
      className={styles.board}
      aria-label={t('board')}
      tabIndex={-1}
      onClickCapture={(click) => {
        if (click.detail === 2 && lastClickMoved.current) click.stopPropagation();
        lastClickMoved.current = false;
      }}
      onKeyDownCapture={(press) => {
        if (press.repeat && press.key === 'Enter') press.preventDefault();
      }}
    >
      {nextPlayer !== undefined && (
        <Curtain
          key={nextPlayer}
          seat={nextPlayer}
          name={names[nextPlayer] ?? ''}
          onReady={() => lift(nextPlayer)}
        />
      )}
      {nextPlayer === undefined && moves.view && (
        <kit.Board
          view={moment?.view ?? moves.view}
          viewer={table.viewer}
          names={names}
          canAct={moves.canAct && !moment}
          over={table.result !== null}
          onAction={(action) => {
            lastClickMoved.current = true;
            moves.act(action);
          }}
          step={step}
          recent={recent}
          pointedAt={pointedAt}
          suggested={moment ? undefined : suggested}
          missed={moment ? undefined : missed}
          orders={moment ? undefined : orders}
        />
      )}
    </section>
  );
}

/** What comes before an undo may no longer be true. */
function recentEvents(log: LogEntry[]): GameEvent[] {
  const last = log.slice(-RECENT_STEPS);
  const undone = last.findLastIndex(({ notice }) => notice?.type === 'undo');
  return last.slice(undone + 1).flatMap(({ events }) => events);
}
