import type { Suit } from '@turnstone/cards';

/** Cards are printed things, so they keep their colours in both themes. */
export const inks = {
  paper: '#fffdf7',
  edge: '#b9b09c',
  black: '#1f2430',
  red: '#c8281f',
  gold: '#eab543',
  parchment: '#fbf1d9',
  skin: '#fbdcbc',
  back: '#14555c',
  backLine: '#3f8a8b',
} as const;

export function isRed(suit: Suit): boolean {
  return suit === 'H' || suit === 'D';
}

export function inkOf(suit: Suit): string {
  return isRed(suit) ? inks.red : inks.black;
}
