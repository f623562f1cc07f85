import type { CSSProperties } from 'react';

/**
 * Where a card sits in a hand, in steps from the middle: in one fan, and in the rows that a phone
 * shows instead. The style sheet turns these into transforms, so that no move shifts the layout.
 */
export function placeInFan(index: number, count: number, longestRow: number): CSSProperties {
  const rows = count > longestRow ? 2 : 1;
  const inFirstRow = Math.ceil(count / rows);
  const row = Math.floor(index / inFirstRow);
  const inThisRow = row === 0 ? inFirstRow : count - inFirstRow;
  const place: CSSProperties & Record<`--${string}`, number> = {
    '--gaps': Math.max(count - 1, 1),
    '--offset': fromMiddle(index, count),
    '--row': fromMiddle(row, rows),
    '--row-gaps': Math.max(inFirstRow - 1, 1),
    '--row-offset': fromMiddle(index % inFirstRow, inThisRow),
  };
  return place;
}

function fromMiddle(index: number, count: number): number {
  return index - (count - 1) / 2;
}
