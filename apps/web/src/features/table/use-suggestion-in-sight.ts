import { useEffect } from 'react';

/** On a phone, the button that asks for a suggestion lies below the board that marks it. */
export function useSuggestionInSight(suggested: object | undefined): void {
  useEffect(() => {
    if (suggested) document.querySelector('[data-suggested]')?.scrollIntoView({ block: 'center' });
  }, [suggested]);
}
