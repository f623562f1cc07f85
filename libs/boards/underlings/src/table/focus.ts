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
    const follow = ({ type, target }: Event) => {
      if (!(target instanceof Element) || target.closest('[role="dialog"]')) return;
      // Whoever has turned to something else, such as a replay's controls, is not called back.
      if (!table.current?.contains(target)) last.current = undefined;
      else if (type === 'focusin') last.current = { piece: target, card: target.closest('li') };
    };
    const listening = new AbortController();
    for (const type of ['focusin', 'pointerdown']) {
      document.addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [table]);

  useEffect(() => {
    const { piece, card } = last.current ?? {};
    if (piece?.isConnected !== false || document.activeElement !== document.body) return;
    card?.querySelector('button')?.focus({ preventScroll: true });
  });
}

/** On a screen that shows only part of the table, scrolls to a new `choice`, or to its hint. */
export function useLegalInSight(
  table: RefObject<Element | null>,
  choice: string | undefined,
): void {
  useLayoutEffect(() => {
    if (!choice || !table.current || document.querySelector('[role="dialog"]')) return;
    const mark = table.current.querySelector('[data-suggested]') ? 'suggested' : 'legal';
    const legal = [...table.current.querySelectorAll(`[data-${mark}]:not([data-dock] *)`)];
    const areas = new Set(legal.map((piece) => piece.closest('[role="toolbar"]')));
    // A choice that spans several areas can't be shown whole, so any part of it will do.
    if (areas.size > 1 ? legal.some(isInSight) : legal.every(isInSight)) return;
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const [area] = areas;
    area?.scrollIntoView({ block: 'nearest', behavior: calm ? 'auto' : 'smooth' });
  }, [table, choice]);
}

/** A piece can be on the screen, and yet under something that sticks to its edge. */
function isInSight(piece: Element): boolean {
  const { x, y, width, height } = piece.getBoundingClientRect();
  const topmost = document.elementFromPoint(x + width / 2, y + height / 2);
  return (piece.closest('li') ?? piece).contains(topmost);
}
