import { Button } from '@turnstone/ui';
import { useEffect, useRef } from 'react';
import { phrase } from './notation';
import type { Script } from './script';
import styles from './workbench.module.css';

interface Props {
  script: Script;
  /** How many of the moves the rules could play. -1 if they could not set up. */
  reached: number;
  onShow: (count: number) => void;
}

/** The moves so far, and the way back to any of them. */
export function Timeline({ script: { moves, shown }, reached, onShow }: Props) {
  const lines = ['set-up', ...moves.map(({ seat, action }) => `seat ${seat}: ${phrase(action)}`)];
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // scrollIntoView would move the page too.
    const line = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (line) list.current?.scrollTo({ top: line.offsetTop - list.current.clientHeight / 2 });
  }, [shown]);

  return (
    <>
      <div className={styles.row}>
        <Button disabled={shown === 0} onClick={() => onShow(0)}>
          Start
        </Button>
        <Button disabled={shown === 0} onClick={() => onShow(shown - 1)}>
          Back
        </Button>
        <Button disabled={shown >= reached} onClick={() => onShow(shown + 1)}>
          Forward
        </Button>
      </div>
      <ol ref={list} start={0} className={styles.moves} aria-label="Moves">
        {lines.map((line, count) => (
          <li key={count}>
            <button
              type="button"
              aria-current={count === shown}
              disabled={count > reached}
              onClick={() => onShow(count)}
            >
              {line}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
