import { useLayoutEffect, useRef, type FocusEvent } from 'react';

/**
 * Keeps the focus on the board as buttons come and go. When what has it is gone or spent, it moves
 * to the first of `wanted` that matches, and otherwise waits on the board itself.
 */
export function useKeptFocus(wanted: string[]) {
  const ref = useRef<HTMLDivElement>(null);
  const focused = useRef<{ element: Element; wasLegal: boolean }>(undefined);

  useLayoutEffect(() => {
    const [board, last] = [ref.current, focused.current];
    if (!board || !last) return;
    const { element, wasLegal } = last;
    last.wasLegal = element.matches('[data-legal]');
    const isSpent = wasLegal && !last.wasLegal && element.matches(':focus-visible');
    const isLost = !element.isConnected && document.activeElement === document.body;
    if (!isLost && !isSpent && element !== board) return;
    const next = wanted.map((selector) => board.querySelector<HTMLElement>(selector)).find(Boolean);
    (next ?? board).focus({ preventScroll: true });
  });

  return {
    ref,
    tabIndex: -1,
    onFocus: ({ target }: FocusEvent) => {
      focused.current = { element: target, wasLegal: target.matches('[data-legal]') };
    },
    onBlur: () => {
      focused.current = undefined;
    },
  };
}
