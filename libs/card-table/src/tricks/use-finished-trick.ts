import type { TakenTrick, TrickView } from '@turnstone/cards';
import { useEffect, useState } from 'react';

/** From the moment that the last card sets off. */
const SHOWN_MS = 1300;

export interface FinishedTrick {
  /** A trick that is over, and still lies in the middle to be read. */
  shown: TakenTrick | null;
  /** The same trick afterwards, on its way to its taker. */
  gathered: TakenTrick | null;
  gather: () => void;
}

/** The rules clear a trick away at once. After a jump, which is no move, so does the table. */
export function useFinishedTrick(view: TrickView, isJump: boolean): FinishedTrick {
  const trick = `${view.deal}.${view.tricks.length}`;
  const [last, setLast] = useState({ trick, stage: 'gone' as 'shown' | 'gathered' | 'gone' });
  if (last.trick !== trick || (isJump && last.stage !== 'gone')) {
    setLast({ trick, stage: isJump ? 'gone' : 'shown' });
  }

  const isShown = last.stage === 'shown';
  useEffect(() => {
    if (!isShown) return;
    const timer = setTimeout(() => setLast({ trick, stage: 'gathered' }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [trick, isShown]);

  const stage = view.phase === 'over' ? 'shown' : last.stage;
  return {
    shown: stage === 'shown' ? view.lastTrick : null,
    gathered: stage === 'gathered' ? view.lastTrick : null,
    gather: () => isShown && setLast({ trick, stage: 'gathered' }),
  };
}
