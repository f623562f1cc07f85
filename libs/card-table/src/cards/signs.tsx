import type { Rank, Suit } from '@turnstone/cards';
import { inkOf } from './inks';

/** Each fills a square of 20 around the origin. */
const suitShapes: Record<Suit, string> = {
  S: 'M0-10.500C2.5-6 9-2.5 9 2.4 9 7 3.4 8 .9 4.6 1 7.2 1.9 9 3.6 10h-7.200C-1.9 9-1 7.2-.9 4.6-3.4 8-9 7-9 2.4-9-2.5-2.5-6 0-10.500Z',
  H: 'M0 10C-2.5 5.5-9.5 1-9.5-4.4-9.5-10.5-1.6-11.2 0-5.2 1.6-11.2 9.5-10.5 9.5-4.4 9.5 1 2.5 5.5 0 10Z',
  C: 'M-2.3-1.700a4.5 4.5 0 1 1 4.6 0A4.5 4.5 0 1 1 .9 3.200C1 6.5 1.9 8.8 3.6 10h-7.200C-1.9 8.8-1 6.5-.9 3.200a4.5 4.5 0 1 1-1.4-4.900Z',
  D: 'M0-10.500Q3.5-4.7 8.2 0 3.5 4.7 0 10.5-3.5 4.7-8.2 0-3.5-4.7 0-10.500Z',
};

/** Strokes in a box of 20 × 30. They are drawn, so that a card looks the same with any font. */
const rankStrokes: Record<Rank, string> = {
  A: 'M0 30 10 0l10 30M3.5 21h13',
  2: 'M1.5 8c0-10.5 17-10.5 17 0 0 8-17 13-17 22H19',
  3: 'M2 0h16L8.5 11.500C22 10 23 30 9.5 30 5.5 30 2.5 28 1 25',
  4: 'M15 30V0L0 21.500h20.5',
  5: 'M17.5 0H4L2.5 13.500C10 8.5 19 12 19 20.5 19 31 5 33 1 25.5',
  6: 'M15 0C6 0 1 8 1 21a9 9 0 1 0 18 0 9 9 0 1 0-18 0',
  7: 'M1 0h18C12 9 8.5 19 7.5 30',
  8: 'M10 13.500a7.5 6.75 0 1 0 0-13.5 7.5 6.75 0 1 0 0 13.5 9 8.25 0 1 0 0 16.5 9 8.25 0 1 0 0-16.5',
  9: 'M5 30c9 0 14-8 14-21A9 9 0 1 0 1 9a9 9 0 1 0 18 0',
  10: 'M-3 3 1 0v30M9.5 8a6.5 8 0 0 1 13 0v14a6.5 8 0 0 1-13 0Z',
  J: 'M8 0h8v21.500c0 11.5-14 11.5-14 1',
  Q: 'M.5 11a9.5 11 0 0 1 19 0v7a9.5 11 0 0 1-19 0ZM11 21l9 11',
  K: 'M2 0v30M18 0 2 18m6-6 11 18',
};

/** Where a sign's centre is, and its height. */
interface Place {
  x: number;
  y: number;
  size: number;
}

export function SuitSign({ suit, x, y, size, fill }: Place & { suit: Suit; fill?: string }) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return <path d={suitShapes[suit]} transform={transform} fill={fill ?? inkOf(suit)} />;
}

export function RankSign({ rank, x, y, size, stroke }: Place & { rank: Rank; stroke: string }) {
  return (
    <path
      d={rankStrokes[rank]}
      transform={`translate(${x} ${y}) scale(${size / 30}) translate(-10 -15)`}
      fill="none"
      stroke={stroke}
      strokeWidth="5"
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}
