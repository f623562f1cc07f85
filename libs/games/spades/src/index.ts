export { rules } from './rules';
export { spades } from './spades';

export { highestBid, playableCards, TRUMPS, type Action } from './actions';
export type { Event } from './events';
export { limits } from './limits';
export { pointsOf, scoreSide } from './scoring';
export { partnerOf, sideIndexOf, sides } from './sides';
export { NIL, type Row, type State } from './state';
export type { View } from './view';
