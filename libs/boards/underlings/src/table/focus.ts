import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';

/** Goes round what may be played, in the open dialog if there is one. */
export function focusNextLegal(table: Element | null): void {
  const { activeElement } = document;
  const scope = activeElement?.closest('[role="dialog"]') ?? table;
  const buttons = [...(scope?.querySelectorAll('button') ?? [])];
  const here = buttons.findIndex((button) => button === activeElement) + 1;
  [...buttons.slice(here), ...buttons].find((button) => 'legal' in button.dataset)?.focus();
}

/** When the focused piece leaves the table, as the spaces of a hatched egg do, its card takes over. */
export function useFocusKeeper(table: RefObject<HTMLElement | null>): void {
  const last = useRef<{ piece: Element; card: Element | null }>(undefined);

  useEffect(() => {
    const element = table.current;
    const remember = ({ target }: FocusEvent) => {
      if (target instanceof Element) last.current = { piece: target, card: target.closest('li') };
    };
    element?.addEventListener('focusin', remember);
    return () => element?.removeEventListener('focusin', remember);
  }, [table]);

  useEffect(() => {
    const { piece, card } = last.current ?? {};
    if (piece?.isConnected !== false || document.activeElement !== document.body) return;
    card?.querySelector('button')?.focus({ preventScroll: true });
  });
}

/** On a screen that shows only part of the table, scrolls to what a new `choice` is about. */
export function useLegalInSight(
  table: RefObject<Element | null>,
  choice: string | undefined,
): void {
  useLayoutEffect(() => {
    if (!choice || !table.current) return;
    const dock = table.current.querySelector('[data-dock]');
    const floor = dock && getComputedStyle(dock).position === 'sticky' ? dock.clientHeight : 0;
    const legal = [...table.current.querySelectorAll('[data-legal]')].filter(
      (piece) => !dock?.contains(piece),
    );
    const inSight = legal.some((piece) => {
      const { top, bottom } = piece.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight - floor;
    });
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (!inSight) legal[0]?.scrollIntoView({ block: 'center', behavior: calm ? 'auto' : 'smooth' });
  }, [table, choice]);
}
