import type { Action, Event, View } from '@turnstone/backgammon';
import type { BoardKit } from '@turnstone/ui';
import { foresee } from './foresight';
import { Scores } from './scores';
import { Board } from './table/board';
import { messages } from './words/messages';
import { useWording } from './words/wording';

const kit: BoardKit<View, Action, Event> = {
  Board,
  Scores,
  useWording,
  hidesHands: false,
  foresee,
  isHeading: ({ type }) => type === 'game-started',
  messages,
};

export default kit;
