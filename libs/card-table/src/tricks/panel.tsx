import type { ComponentProps } from 'react';

/**
 * Controls that come and go, such as a bid's. If they go while they have the focus, the hand gets
 * it. React lets go of a ref just before it removes the element.
 */
export function Panel(props: ComponentProps<'div'>) {
  return <div role="group" ref={keepFocus} {...props} />;
}

function keepFocus(panel: HTMLDivElement) {
  return () => {
    if (!panel.contains(document.activeElement)) return;
    const card = panel.closest('[data-trick-table]')?.querySelector('[data-card][tabindex="0"]');
    if (card instanceof HTMLElement) card.focus({ preventScroll: true });
  };
}
