import { rankOf, suitOf, type Card } from '@turnstone/cards';
import { memo } from 'react';
import { CardFace } from './card-face';
import { Bust } from './court';
import styles from './fitted-face.module.css';
import { inkOf } from './inks';
import { Sheet } from './sheet';
import { RankSign, SuitSign } from './signs';

/** A face that suits its size: a small card trades its pips for one large index. */
export const FittedFace = memo(function FittedFace({ card }: { card: Card }) {
  const rank = rankOf(card);
  const suit = suitOf(card);
  return (
    <span className={styles.face}>
      <CardFace card={card} />
      <Sheet>
        {rank === 'J' || rank === 'Q' || rank === 'K' ? (
          <g transform="translate(128 112) scale(1.12)">
            <Bust rank={rank} suit={suit} />
          </g>
        ) : (
          <SuitSign suit={suit} x={130} y={210} size={100} />
        )}
        <RankSign rank={rank} x={50} y={55} size={64} stroke={inkOf(suit)} />
        <SuitSign suit={suit} x={48} y={134} size={60} />
      </Sheet>
    </span>
  );
});
