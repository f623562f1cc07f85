import type { KeyboardEvent } from 'react';

/** Moves focus among the buttons of the element that handles the key, wrapping round. */
export function followArrowKeys(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const current = buttons.findIndex((button) => button === event.target);
  const destinations: Partial<Record<string, number>> = {
    ArrowLeft: current - 1,
    ArrowUp: current - 1,
    ArrowRight: current + 1,
    ArrowDown: current + 1,
    Home: 0,
    End: -1,
  };
  const destination = destinations[event.key];
  if (destination === undefined) return;
  event.preventDefault();
  buttons.at(destination % buttons.length)?.focus();
}
