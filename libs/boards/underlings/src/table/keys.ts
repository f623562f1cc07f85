import { useRef, type KeyboardEvent, type RefObject } from 'react';
import { spots } from '../play/spots';

/** A digit that follows another this soon makes one number with it. */
const TYPING_MS = 1000;

/** The table's own keys: an egg's number, N for the next thing to play, and Escape. */
export function useKeys(
  table: RefObject<Element | null>,
  cancel: () => void,
): (event: KeyboardEvent) => void {
  const typed = useRef({ digits: '', at: 0 });
  const slotAt = (digits: string) =>
    table.current?.querySelector(`[data-spot="${spots.slot(Number(digits) - 1)}"]`);

  return ({ key, ctrlKey, metaKey, altKey, timeStamp }) => {
    if (ctrlKey || metaKey || altKey) return;
    const dialog = document.activeElement?.closest('[role="dialog"]');
    if (key === 'Escape') cancel();
    if (key.toLowerCase() === 'n') focusNextLegal(dialog ?? table.current);
    if (dialog || !/^\d$/.test(key)) return;

    const longer = typed.current.digits + key;
    const digits = timeStamp - typed.current.at < TYPING_MS && slotAt(longer) ? longer : key;
    typed.current = { digits, at: timeStamp };
    const buttons = [...(slotAt(digits)?.closest('li')?.querySelectorAll('button') ?? [])];
    const playable = buttons.filter(({ dataset }) => dataset.legal && dataset.legal !== 'open');
    (playable[0] ?? buttons[0])?.focus();
  };
}

/** Goes round what may be played: the dock's choices first, and other people's eggs last. */
function focusNextLegal(scope: Element | null): void {
  const rank = (button: HTMLElement) =>
    'quiet' in button.dataset ? 2 : Number(!button.closest('[data-offers]'));
  const legal = [...(scope?.querySelectorAll<HTMLElement>('button[data-legal]') ?? [])].sort(
    (one, other) => rank(one) - rank(other),
  );
  const here = legal.findIndex((button) => button === document.activeElement);
  legal[(here + 1) % legal.length]?.focus();
}
