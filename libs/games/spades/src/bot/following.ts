import { above, below, bottomOf, codeAt, rankIn, suitIn, topOf } from '@turnstone/cards/bot';
import type { Code, Holding } from '@turnstone/cards/bot';
import type { Seat } from '@turnstone/engine';
import { partnerOf, seatAfter } from '../sides';
import { NIL } from '../state';
import { rivalOnNil, sureTricks, wantsTricks, type Aim } from './aim';
import { leastUseful, mostDangerous } from './discarding';
import { canTrump } from './leading';
import { held, SPADES, type Hand, type Position } from './position';

/** While it covers a nil, a hand keeps its high cards until it needs this share of the tricks left. */
const PRESSING_SHARE = 0.4;

export function chooseFollow(hand: Hand, position: Position, aim: Aim): Code {
  switch (aim) {
    case 'take':
      return take(hand, position);
    case 'cover-nil':
      return cover(hand, position);
    case 'break-nil':
      return undercut(hand, position);
    case 'keep-nil':
    case 'duck':
      return duck(hand, position);
  }
}

/** Second hand low and third hand high, as cheaply as will do, and never over a partner's winner. */
function take(hand: Hand, position: Position): Code {
  const suit = suitToWinIn(hand, position);
  const winners = winnersOf(hand, position);
  if (winners === 0 || isPartnersTrick(hand, position)) return playLow(hand, position);

  const cheapest = codeAt(suit, bottomOf(winners));
  if (position.isLast || suit !== position.led) return cheapest;
  if (canTrump(hand, position, seatAfter(position.turn), suit)) {
    return position.winner === partnerOf(position.turn) ? playLow(hand, position) : cheapest;
  }
  const highest = codeAt(suit, topOf(winners));
  if (position.isMaster(hand, highest)) return lowestEqual(hand, position, highest);
  if (position.played === 1) return playLow(hand, position);
  const between = above(
    below(position.outstanding(hand, suit), rankIn(highest)),
    rankIn(position.best),
  );
  const addsNothing = between === 0 && position.winner === partnerOf(position.turn);
  return addsNothing ? playLow(hand, position) : lowestEqual(hand, position, highest);
}

/** Gets rid of the highest card that loses. If every card wins, it hopes to be overtaken. */
function duck(hand: Hand, position: Position): Code {
  const suit = suitToWinIn(hand, position);
  const own = held(hand, suit);
  const losers = own & ~winnersOf(hand, position);
  if (held(hand, position.led) === 0) {
    const needsTrumps = position.needOf(position.turn) > 0 && position.bidOf(position.turn) !== NIL;
    return losers === 0 || needsTrumps
      ? mostDangerous(hand, position)
      : codeAt(suit, topOf(losers));
  }
  if (losers !== 0) return codeAt(suit, topOf(losers));
  return codeAt(suit, position.isLast ? topOf(own) : bottomOf(own));
}

/** Overtakes a partner on nil, or plays high before them. High cards are kept while they are safe. */
function cover(hand: Hand, position: Position): Code {
  const partner = partnerOf(position.turn);
  const suit = suitToWinIn(hand, position);
  const winners = winnersOf(hand, position);
  if (winners === 0) return playLow(hand, position);
  if (position.winner === partner) return codeAt(suit, bottomOf(winners));

  if (mayHaveToWin(hand, position, partner)) {
    const isRuff = suit !== position.led;
    return isRuff
      ? codeAt(suit, bottomOf(winners))
      : lowestEqual(hand, position, codeAt(suit, topOf(winners)));
  }
  const isPressed = unsureNeed(hand, position) > PRESSING_SHARE * position.tricksLeft;
  return isPressed ? take(hand, position) : playLow(hand, position);
}

/** Stays under a rival on nil, and leaves them no high card to hide beneath. */
function undercut(hand: Hand, position: Position): Code {
  const rival = rivalOnNil(position) ?? position.turn;
  const need = unsureNeed(hand, position);
  const canSpareTrick = need !== position.tricksLeft;
  const isExposed =
    position.winner === rival || (canSpareTrick && mayHaveToWin(hand, position, rival));
  if (!isExposed) return wantsTricks(hand, position) ? take(hand, position) : duck(hand, position);
  const isDiscard = held(hand, position.led) === 0;
  return isDiscard && need > 0 ? leastUseful(hand, position) : duck(hand, position);
}

/** Whether a seat is still to play, and may hold nothing but cards that beat the best so far. */
function mayHaveToWin(hand: Hand, position: Position, seat: Seat): boolean {
  const { best, led } = position;
  if (position.hasPlayed(seat) || position.hasShownOut(seat, led)) return false;
  return suitIn(best) === led && !position.isMaster(hand, best);
}

/** The tricks that the contract lacks, beyond those that the hand's spades must take. */
function unsureNeed(hand: Hand, position: Position): number {
  return position.needOf(position.turn) - sureTricks(hand, position);
}

/** Whether the partner is winning, with a card that the last seat is unlikely to beat. */
export function isPartnersTrick(hand: Hand, position: Position): boolean {
  const { turn, best, led } = position;
  if (position.winner !== partnerOf(turn) || position.bidOf(position.winner) === NIL) return false;
  if (position.isLast || suitIn(best) !== led) return true;
  const last = seatAfter(turn);
  return (
    !canTrump(hand, position, last, led) &&
    (position.isMaster(hand, best) || position.hasShownOut(last, led))
  );
}

function playLow(hand: Hand, position: Position): Code {
  const own = held(hand, position.led);
  return own === 0 ? leastUseful(hand, position) : codeAt(position.led, bottomOf(own));
}

/** The suit led, or spades for a hand that has none of it. */
function suitToWinIn(hand: Hand, { led }: Position): number {
  return held(hand, led) === 0 ? SPADES : led;
}

/** The cards of `suitToWinIn` that would be winning the trick. */
function winnersOf(hand: Hand, position: Position): Holding {
  const suit = suitToWinIn(hand, position);
  if (suit === suitIn(position.best)) return above(held(hand, suit), rankIn(position.best));
  return suit === SPADES ? held(hand, suit) : 0;
}

/** The lowest winning card that does as well as `card`, with nothing outstanding between them. */
function lowestEqual(hand: Hand, position: Position, card: Code): Code {
  const suit = suitIn(card);
  const next = topOf(below(position.outstanding(hand, suit), rankIn(card)));
  return codeAt(suit, bottomOf(above(winnersOf(hand, position), next)));
}
