import { useEffect } from 'react';

/** Scrolls to the suggested move, since on a phone the hint button is below the board. */
export function useScrollToSuggestion(suggested: object | undefined): void {
  useEffect(() => {
    if (suggested) document.querySelector('[data-suggested]')?.scrollIntoView({ block: 'center' });
  }, [suggested]);
}
