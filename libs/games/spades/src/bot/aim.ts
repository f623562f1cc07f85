import { topOf } from '@turnstone/cards/bot';
import type { Seat } from '@turnstone/engine';
import { partnerOf, seatAfter } from '../sides';
import { NIL } from '../state';
import { held, SPADES, type Hand, type Position } from './position';

/** What the seat that is to play is after. */
export type Aim = 'keep-nil' | 'cover-nil' | 'break-nil' | 'take' | 'duck';

/** With more tricks than this that neither side needs, trying for a set only collects bags. */
const SPARE_TRICKS_TO_SET = 2;

export function aimOf(hand: Hand, position: Position): Aim {
  const { turn } = position;
  if (position.isOnNil(turn)) return 'keep-nil';
  if (position.isOnNil(partnerOf(turn))) return 'cover-nil';
  if (rivalOnNil(position) !== undefined) return 'break-nil';
  return wantsTricks(hand, position) ? 'take' : 'duck';
}

export function rivalOnNil(position: Position): Seat | undefined {
  const left = seatAfter(position.turn);
  if (position.isOnNil(left)) return left;
  return position.isOnNil(partnerOf(left)) ? partnerOf(left) : undefined;
}

/** For its own contract, or to set the rivals'. Any other trick is a bag. */
export function wantsTricks(hand: Hand, position: Position): boolean {
  const { turn, tricksLeft } = position;
  const need = position.needOf(turn);
  const isLost = need > tricksLeft;
  // The tricks of a failed nil don't count, and would only take its partner's away.
  if (position.bidOf(turn) === NIL && need > 0 && !isLost) return false;
  if (isLost) return position.bidOf(turn) !== NIL;

  const sure = sureTricks(hand, position);
  if (need > sure) return true;
  const rivalsNeed = position.needOf(seatAfter(turn));
  const spare = tricksLeft - rivalsNeed - Math.max(need, sure);
  return rivalsNeed > 0 && rivalsNeed <= tricksLeft - sure && spare <= SPARE_TRICKS_TO_SET;
}

/** The spades that must win, even if each higher one falls on one of them. */
export function sureTricks(hand: Hand, position: Position): number {
  let own = held(hand, SPADES);
  let others = position.outstanding(hand, SPADES);
  let sure = 0;
  while (own !== 0) {
    const top = 1 << topOf(own);
    own ^= top;
    if (top > others) sure++;
    else others ^= 1 << topOf(others);
  }
  return sure;
}
