import { rankOf, suitOf, type Card, type Rank, type Suit } from '@turnstone/cards';
import { memo } from 'react';
import { Court } from './court';
import { inkOf } from './inks';
import { Ace, Pips } from './pips';
import { BothEnds, Sheet } from './sheet';
import { RankSign, SuitSign } from './signs';

export const CardFace = memo(function CardFace({ card }: { card: Card }) {
  const rank = rankOf(card);
  const suit = suitOf(card);
  return (
    <Sheet>
      <BothEnds>
        <RankSign rank={rank} x={25} y={34} size={35} stroke={inkOf(suit)} />
        <SuitSign suit={suit} x={25} y={76} size={31} />
      </BothEnds>
      <Picture rank={rank} suit={suit} />
    </Sheet>
  );
});

function Picture({ rank, suit }: { rank: Rank; suit: Suit }) {
  switch (rank) {
    case 'A':
      return <Ace suit={suit} />;
    case 'J':
    case 'Q':
    case 'K':
      return <Court rank={rank} suit={suit} />;
    default:
      return <Pips rank={rank} suit={suit} />;
  }
}
