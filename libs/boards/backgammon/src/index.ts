import type { Action, Event, Order, View } from '@turnstone/backgammon';
import type { BoardKit } from '@turnstone/ui';
import { foresee } from './foresight';
import { Scores } from './scores';
import { Board } from './table/board';
import { messages } from './words/messages';
import { useWording } from './words/wording';

const kit: BoardKit<View, Action, Event, Order> = {
  Board,
  Scores,
  useWording,
  hidesHands: false,
  foresee,
  isHeading: ({ type }) => type === 'game-started',
  orders: () => import('./entries/orders'),
  messages,
};

export default kit;
