import type { Rank, Suit } from '@turnstone/cards';
import { inkOf, inks } from './inks';
import { BothEnds } from './sheet';
import { SuitSign } from './signs';

export type NumberRank = Exclude<Rank, 'A' | 'J' | 'Q' | 'K'>;
type Point = [x: number, y: number];

const one = (y: number): Point[] => [[100, y]];
const two = (y: number): Point[] => [
  [69, y],
  [131, y],
];

/** `ends` are printed again upside down, and `once` are not. */
const layouts: Record<NumberRank, { ends: Point[]; once: Point[] }> = {
  2: { ends: one(62), once: [] },
  3: { ends: one(62), once: one(140) },
  4: { ends: two(62), once: [] },
  5: { ends: two(62), once: one(140) },
  6: { ends: two(62), once: two(140) },
  7: { ends: two(62), once: [...two(140), ...one(101)] },
  8: { ends: [...two(62), ...one(101)], once: two(140) },
  9: { ends: [...two(47), ...two(109)], once: one(140) },
  10: { ends: [...two(47), ...one(78), ...two(109)], once: [] },
};

export function Pips({ rank, suit }: { rank: NumberRank; suit: Suit }) {
  const { ends, once } = layouts[rank];
  const size = Number(rank) > 8 ? 35 : 40;
  const pip = ([x, y]: Point) => <SuitSign key={`${x} ${y}`} suit={suit} x={x} y={y} size={size} />;
  return (
    <>
      <BothEnds>{ends.map(pip)}</BothEnds>
      {once.map(pip)}
    </>
  );
}

export function Ace({ suit }: { suit: Suit }) {
  return (
    <>
      <g fill="none" stroke={inks.gold} strokeLinecap="round">
        <circle cx="100" cy="140" r="56" strokeWidth="2.5" />
        <circle cx="100" cy="140" r="63" strokeWidth="4" pathLength="40" strokeDasharray="0 1" />
      </g>
      <BothEnds>
        <path d="m100 52 9 14-9-4-9 4Z" fill={inkOf(suit)} />
      </BothEnds>
      <SuitSign suit={suit} x={100} y={suit === 'H' ? 144 : 138} size={76} />
    </>
  );
}
