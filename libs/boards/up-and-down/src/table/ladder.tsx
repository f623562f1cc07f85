import { isRed, RankSign, SuitSign } from '@turnstone/card-table';
import { at } from '@turnstone/engine';
import { rankOf, ranks, suitOf, type Card } from '@turnstone/up-and-down';
import styles from './ladder.module.css';

const rungs = [
  { steps: 2, y: 13 },
  { steps: 1, y: 43 },
  { steps: -1, y: 107 },
  { steps: -2, y: 137 },
];

/** What a pile takes, going up and going down. The cards in a hand say the same in their names. */
export function Ladder({ top }: { top: Card }) {
  const suit = suitOf(top);
  const suitColor = isRed(suit) ? 'var(--danger)' : 'currentColor';
  const rankAt = (steps: number) =>
    at(ranks, (ranks.indexOf(rankOf(top)) + steps + ranks.length) % ranks.length);
  return (
    // A new key, so that the signs are replaced rather than moved.
    <svg key={top} viewBox="0 0 44 150" className={styles.ladder} aria-hidden>
      <path d="m22 61 8 11-8-3-8 3Zm0 28 8-11-8 3-8-3Z" className={styles.arrows} />
      {rungs.map(({ steps, y }) => {
        const needsSuit = Math.abs(steps) === 2;
        return (
          <g key={steps} transform={`translate(22 ${y})`}>
            <rect x="-22" y="-13" width="44" height="26" rx="13" className={styles.rung} />
            <RankSign
              rank={rankAt(steps)}
              x={needsSuit ? -7.5 : 0}
              y={0}
              size={11.5}
              stroke="currentColor"
            />
            {needsSuit && <SuitSign suit={suit} x={8} y={0} size={14} fill={suitColor} />}
          </g>
        );
      })}
    </svg>
  );
}
