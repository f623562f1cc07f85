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
  type Side,
  type Step,
} from './checkers';
export { mayDouble, whyNoDouble } from './cube';
export { draftOf, type Draft } from './draft';
export type { Event } from './events';
export { matchIdOf, positionIdOf } from './gnu-ids';
export { notationOf, pathsOf, type Path } from './notation';
export type { Order } from './orders';
export { winAgainst } from './scoring';
export {
  awayOf,
  type Cube,
  type Dice,
  type Phase,
  type Result,
  type State,
  type Turn,
  type Win,
} from './state';
export type { View } from './view';
