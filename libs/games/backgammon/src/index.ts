export { backgammon } from './backgammon';
export { rules } from './rules';

export { concessions, legalPlays, type Action, type Play } from './actions';
export {
  across,
  BAR,
  boardAfter,
  CHECKERS,
  countAt,
  HOME,
  isRace,
  OFF,
  ofSeat,
  opponentOf,
  pipsOf,
  sideWith,
  startingBoard,
  type Board,
  type Step,
} from './checkers';
export { draftOf, type Draft } from './draft';
export type { Event } from './events';
export { matchIdOf, positionIdOf } from './gnu-ids';
export { notationOf, pathsOf } from './notation';
export { orders, type Order } from './orders';
export { winAgainst } from './scoring';
export { awayOf, type Dice, type Result, type State, type Win } from './state';
export type { View } from './view';
