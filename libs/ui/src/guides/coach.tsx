import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Button } from '../button';
import styles from './coach.module.css';

interface Props {
  title: string;
  text: ReactNode;
  /** Whether the learner has just made a move that the lesson didn't ask for. */
  hasStrayed: boolean;
  /** The page has only just opened, so nothing takes the focus. */
  isFirst: boolean;
  /** The way on from a lesson that is only read. */
  next: { label: string; go: () => void } | undefined;
  /** Such as "3 of 10". It is shown while there is no `next`. */
  count: string | undefined;
  /** The board, for which this sets `--board-height`. */
  children: ReactNode;
}

function takeFocus(element: HTMLElement | null) {
  element?.focus();
}

/** A tutorial's page: a coach above the board. */
export function Coached({ title, text, hasStrayed, isFirst, next, count, children }: Props) {
  return (
    <div className={styles.tutorial}>
      <section className={styles.coach}>
        <div className={styles.words} aria-live="polite" aria-atomic>
          <h2 className={hasStrayed ? styles.strayed : undefined}>{title}</h2>
          <p>{text}</p>
        </div>
        {next ? (
          <Button
            ref={isFirst ? undefined : takeFocus}
            tone="primary"
            className={styles.way}
            data-next
            onClick={next.go}
          >
            {next.label}
          </Button>
        ) : (
          count && <p className={clsx(styles.way, styles.count)}>{count}</p>
        )}
      </section>
      {children}
    </div>
  );
}

/** Takes the board's place at the end of a tutorial. */
export function LessonsOver({ onwards, children }: { onwards: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.ending}>
      {children}
      <div ref={takeFocus} tabIndex={-1} className={styles.onwards} data-finished>
        {onwards}
      </div>
    </div>
  );
}
