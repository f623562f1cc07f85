import type { LogEntry } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useMemo, useRef } from 'react';
import { Curtain } from './curtain';
import type { GameEvent, TableContext } from './table-context';
import styles from './table.module.css';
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
}

/**
 * Holds the board. It drops the second click of a double click, and repeats of a held Enter, which
 * would otherwise play the next decision too.
 */
export function BoardBox({ context, moves, nextPlayer, pointedAt, suggested }: Props) {
  const t = useTranslations('table');
  const { table, kit, names, live } = context;
  const box = useRef<HTMLElement>(null);
  const lastClickMoved = useRef(false);
  const events = context.step?.events;
  const step = useMemo(() => ({ seq: table.seq, events: events ?? [] }), [table.seq, events]);
  useScrollToSuggestion(suggested);
  const recent = useMemo(() => recentEvents(context.log), [context.log]);

  const lift = (seat: number) => {
    lastClickMoved.current = true;
    box.current?.focus({ preventScroll: true });
    void live.lookThrough(seat);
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
          view={moves.view}
          viewer={table.viewer}
          names={names}
          canAct={moves.canAct}
          over={table.result !== null}
          onAction={(action) => {
            lastClickMoved.current = true;
            moves.act(action);
          }}
          step={step}
          recent={recent}
          pointedAt={pointedAt}
          suggested={suggested}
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
