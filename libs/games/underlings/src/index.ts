export { underlings } from './underlings';
export { rules } from './rules';
export { setUp } from './setup';
export { openingOf } from './forecast/opening';
export { preview, type Preview } from './preview';

// What crosses the wire.
export type { Action } from './actions';
export type { Decision } from './decision';
export type { Event, EventOf } from './events';
export type { Explanation } from './explanations/explanation';
export type { Pile } from './pile';
export { REFUSAL_CODES } from './refusals/reasons';
export type * from './state';

// What comes in the box.
export { fullBag } from './bag';

export { COLORS, type Color } from './colors';
export { DRAGONS, dragonOf, isDragonId } from './dragons';
export type { Dragon, DragonId, Family, Temperature } from './dragons';
export type * from './effects/effect';
export { RING } from './field';
export { tableSizeFor, tableSizeOf } from './table-size';

// What a board asks of a view, so that it never has to know a rule.
export { clockwiseFrom } from './field';
export { isSamePlace } from './handlers';
export { adjacentSlots, claimantOf, wildDragonWith } from './hatching-ground';
export { decisionAfter, legalActions } from './look-ahead';
export { remainingRecipes } from './mixing';
export { placingTurnsLeft } from './phases/place';
export { sizeOf } from './pile';
export { ownsEffect } from './players';
export { finishersOf, pointsToNextHandler, shortfallOf } from './prospects';
export { isEggComplete, isSpaceComplete, recipesFor, type Recipe } from './recipes';
export { BALANCE_BONUS, hasBalanceBonus, scoresOf, type Score } from './scoring';

// Standing orders.
export { offeredOrders, offeredPlacements } from './orders/offers';
export type { Order, Placement } from './orders/order';
export { ORDER_REASON_CODES } from './orders/refusals';

// What it takes to fit the bots' evaluation.
export { assetsOf, type Assets } from './evaluation/assets';
export { MILESTONES, milestoneShares, type Worths } from './evaluation/evaluation';
