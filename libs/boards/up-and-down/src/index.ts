import type { BoardKit } from '@turnstone/ui';
import type { Action, Event, View } from '@turnstone/up-and-down';
import { foresee } from './choices';
import { Scores } from './scores';
import { Board } from './table/board';
import { messages } from './words/messages';
import { reviewMessages } from './words/review-messages';
import { useWording } from './words/wording';

const kit: BoardKit<View, Action, Event> = {
  Board,
  Scores,
  useWording,
  hidesHands: true,
  foresee,
  // The game has no rounds to divide its log by.
  isHeading: () => false,
  messages,
  reviewMessages,
};

export default kit;
