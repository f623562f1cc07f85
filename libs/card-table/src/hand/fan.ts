import { suitOf, type Card } from '@turnstone/cards';
import type { CSSProperties } from 'react';

/**
 * Where a card sits in a hand, in steps from the middle: in one fan, and in the rows that a phone
 * shows instead. The style sheet turns these into transforms, so that no move shifts the layout.
 */
export function placeInFan(index: number, count: number, inFirstRow: number): CSSProperties {
  const inSecondRow = count - inFirstRow;
  const isInFirst = index < inFirstRow;
  const place: CSSProperties & Record<`--${string}`, number> = {
    '--gaps': Math.max(count - 1, 1),
    '--offset': fromMiddle(index, count),
    '--row': fromMiddle(isInFirst ? 0 : 1, inSecondRow > 0 ? 2 : 1),
    '--row-gaps': Math.max(inFirstRow - 1, inSecondRow - 1, 1),
    '--row-offset': isInFirst
      ? fromMiddle(index, inFirstRow)
      : fromMiddle(index - inFirstRow, inSecondRow),
  };
  return place;
}

/** How many cards go in the first row. Two rows are about even, but part between suits if they can. */
export function firstRowOf(
  count: number,
  longestRow: number,
  bySuit: readonly Card[] = [],
): number {
  if (count <= longestRow) return count;
  const half = Math.ceil(count / 2);
  const [nearest = half] = bySuit
    .map((card) => bySuit.findIndex((first) => suitOf(first) === suitOf(card)))
    .filter((start) => start <= longestRow && count - start <= longestRow)
    .sort((one, other) => Math.abs(one - half) - Math.abs(other - half));
  return nearest;
}

function fromMiddle(index: number, count: number): number {
  return index - (count - 1) / 2;
}
