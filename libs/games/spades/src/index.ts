export { rules } from './rules';
export { spades } from './spades';

export { highestBid, playableCards, TRUMPS, type Action, type Bid } from './actions';
export type { Explanation } from './bot/explain';
export type { Event } from './events';
export { limits } from './limits';
export type { Settings } from './options';
export { orders } from './orders';
export { whyNotPlay } from './refusals';
export { pointsOf, scoreSide } from './scoring';
export { partnerOf, sideIndexOf, sides } from './sides';
export { NIL, type Bids, type Phase, type Row, type SideScore, type State } from './state';
export type { View } from './view';
