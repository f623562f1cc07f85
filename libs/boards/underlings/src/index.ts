import type { BoardKit } from '@turnstone/ui';
import type { Action, Event, Order, View } from '@turnstone/underlings';
import { foresee } from './play/foresight';
import { Scores } from './scores';
import { Board } from './table/board';
import { messages } from './words/messages';
import { reviewMessages } from './words/review-messages';
import { useWording } from './words/wording';

const kit: BoardKit<View, Action, Event, Order> = {
  Board,
  Scores,
  useWording,
  hidesHands: false,
  foresee,
  isHeading: ({ type }) => type === 'round-started',
  orders: () => import('./orders/kit'),
  messages,
  reviewMessages,
};

export default kit;
