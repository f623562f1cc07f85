import type { Card } from '@turnstone/cards';
import { useLayoutEffect, useRef, useState } from 'react';
import { findSpot } from '../table/marks';

/** Makes a hand one tab stop, and hands focus to a neighbour when the focused card leaves. */
export function useHandFocus(cards: readonly Card[]) {
  const hand = useRef<HTMLDivElement>(null);
  const heldFocus = useRef(false);
  const [last, setLast] = useState<{ card: Card; index: number }>();
  const tabStop =
    cards.find((card) => card === last?.card) ?? cards[last?.index ?? 0] ?? cards.at(-1);

  useLayoutEffect(() => {
    if (heldFocus.current && document.activeElement === document.body) {
      const heir = tabStop ? findSpot(hand.current, tabStop) : hand.current;
      heir?.focus({ preventScroll: true });
    }
    heldFocus.current = false;
  });

  const focusProps = (card: Card) => ({
    tabIndex: card === tabStop ? 0 : -1,
    onFocus: () => setLast({ card, index: cards.indexOf(card) }),
    // React lets go of a ref just before it removes the element, while that still has focus.
    ref: (element: HTMLButtonElement) => () => {
      heldFocus.current ||= element === document.activeElement;
    },
  });

  return { hand, focusProps };
}
