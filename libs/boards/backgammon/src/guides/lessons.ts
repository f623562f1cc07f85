import { rules, type Action, type Board, type Dice, type View } from '@turnstone/backgammon';
import { foresee } from '../foresight';
import { boards, playOf, READER, stateWith } from './positions';

export interface Lesson {
  /** Names the coach's words. */
  text: string;
  view: View;
  /** A lesson that wants no move is only read. */
  wants?: Action;
}

const viewOf = (board: Board, dice: Dice | null) => rules.view(stateWith(board, dice), READER);

/** A move to make, and a word on the position that it leads to. */
function exercise(text: string, view: View, wants: Action, comment: string): Lesson[] {
  return [
    { text, view, wants },
    { text: comment, view: foresee(view, wants) },
  ];
}

function play(text: string, view: View, steps: string, comment: string): Lesson[] {
  return exercise(text, view, playOf(view, steps), comment);
}

export const lessons: Lesson[] = [
  { text: 'goal', view: viewOf(boards.start, null) },
  ...play('move', viewOf(boards.start, [3, 1]), '8/5 6/5', 'point'),
  ...play('hit', viewOf(boards.blot, [6, 4]), '24/18 18/14', 'bar'),
  ...play('enter', viewOf(boards.onBar, [5, 3]), '25/22 13/8', 'dice'),
  ...play('off', viewOf(boards.home, [6, 4]), '6/0 4/0', 'win'),
  ...exercise('double', viewOf(boards.ahead, null), { type: 'double' }, 'answer'),
];
