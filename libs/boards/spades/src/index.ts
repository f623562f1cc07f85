import type { CardOrder } from '@turnstone/cards';
import type { Action, Event, View } from '@turnstone/spades';
import type { BoardKit } from '@turnstone/ui';
import { foresee } from './foresight';
import { FinalScores } from './scores';
import { Board } from './table/board';
import { messages } from './words/messages';
import { reviewMessages } from './words/review-messages';
import { useWording } from './words/wording';

const kit: BoardKit<View, Action, Event, CardOrder> = {
  Board,
  Scores: FinalScores,
  useWording,
  hidesHands: true,
  foresee,
  isHeading: ({ type }) => type === 'dealt',
  orders: () => import('@turnstone/card-table/orders'),
  messages,
  reviewMessages,
};

export default kit;
