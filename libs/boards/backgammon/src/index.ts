import type { Action, Event, View } from '@turnstone/backgammon';
import type { BoardKit } from '@turnstone/ui';
import { Board } from './board';
import { Scores } from './scores';
import { messages, useWording } from './wording';

const kit: BoardKit<View, Action, Event> = {
  Board,
  Scores,
  useWording,
  hidesHands: false,
  foresee: (view) => view,
  isHeading: ({ type }) => type === 'game-started',
  messages,
};

export default kit;
