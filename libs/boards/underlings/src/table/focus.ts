import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';

/**
 * Puts the focus on the table at the viewer's first turn, unless it is in use elsewhere. When the
 * focused piece leaves, as a button does once it is played, its card or the table takes over.
 */
export function useFocusKeeper(table: RefObject<HTMLElement | null>, canAct: boolean): void {
  const last = useRef<{ piece: Element; card: Element | null }>(undefined);
  const begun = useRef(false);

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
    const wanted = piece?.isConnected === false || (canAct && !begun.current);
    begun.current ||= canAct;
    // The focus is free if it is on the page itself, or on the box around the table.
    if (!wanted || !document.activeElement?.contains(table.current)) return;
    (card?.querySelector('button') ?? table.current)?.focus({ preventScroll: true });
  });
}

/** What is played in the dock, or can be, needs no scrolling to. */
const IN_THE_DOCK = '[data-dock] *, [data-legal=take], [data-legal=draw], [data-legal=advance]';

/** On a screen that shows only part of the table, scrolls to a new `choice`, or to its hint. */
export function useLegalInSight(
  table: RefObject<Element | null>,
  choice: string | undefined,
): void {
  useLayoutEffect(() => {
    if (!choice || !table.current || document.querySelector('[role="dialog"]')) return;
    const mark = table.current.querySelector('[data-suggested]') ? 'suggested' : 'legal';
    const legal = [...table.current.querySelectorAll(`[data-${mark}]:not(${IN_THE_DOCK})`)];
    const areas = new Set(legal.map((piece) => piece.closest('[role="toolbar"]') ?? piece));
    // A choice that spans several areas can't be shown whole, so any part of it will do.
    if (areas.size > 1 ? legal.some(isInSight) : legal.every(isInSight)) return;
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    // A player's own eggs are shown rather than all of them.
    const own = legal.find((piece) => !piece.matches('[data-quiet]'));
    const [area] = legal.some((piece) => piece.matches('[data-quiet]')) && own ? [own] : areas;
    area?.scrollIntoView({ block: 'nearest', behavior: calm ? 'auto' : 'smooth' });
  }, [table, choice]);
}

/** A piece can be on the screen, and yet under something that sticks to its edge. */
function isInSight(piece: Element): boolean {
  const { x, y, width, height } = piece.getBoundingClientRect();
  const topmost = document.elementFromPoint(x + width / 2, y + height / 2);
  return (piece.closest('li') ?? piece).contains(topmost);
}
