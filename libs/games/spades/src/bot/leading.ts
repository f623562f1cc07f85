import { above, below, bottomOf, codeAt, sizeOf, SUITS, topOf } from '@turnstone/cards/bot';
import type { Code } from '@turnstone/cards/bot';
import type { Seat } from '@turnstone/engine';
import { partnerOf, seatAfter } from '../sides';
import { rivalOnNil, sureTricks, type Aim } from './aim';
import { held, SPADES, type Hand, type Position } from './position';

/** The merits of a lead that is meant to take tricks. They were tuned in play, as were the next. */
const TO_TAKE = {
  partnerRuffs: 10,
  master: 7,
  /** For each outstanding card, so that a master is cashed before its suit runs out. */
  masterCanWait: -0.25,
  sequence: 3.2,
  /** For a singleton, and less for a longer suit. */
  shortSuit: 3.6,
  /** For leading away from a king, and less from a queen. */
  guardedHonour: -1.6,
  everybodyRuffs: -1.7,
  rivalRuffs: -3.9,
  masterTrump: -1.4,
  lowTrump: -4.1,
  /** For each spade more than the others hold on average. */
  longTrumps: 1.6,
};
const TO_COVER = { partnerDiscards: 2.6, perCard: 0.4, trumps: 1.8 };

/** Chooses a suit by how well it serves the aim, and leads its highest card or its lowest. */
export function chooseLead(hand: Hand, position: Position, aim: Aim): Code {
  let [choice, highest] = [codeAt(SPADES, bottomOf(held(hand, SPADES))), -Infinity];
  for (let suit = 0; suit < SUITS; suit++) {
    const own = held(hand, suit);
    if (own === 0 || (suit === SPADES && !position.isBroken)) continue;
    const merit = meritOf(hand, position, suit, aim);
    if (merit <= highest) continue;
    highest = merit;
    choice = codeAt(suit, leadsHigh(hand, position, suit, aim) ? topOf(own) : bottomOf(own));
  }
  return choice;
}

function leadsHigh(hand: Hand, position: Position, suit: number, aim: Aim): boolean {
  const hasMaster = higherOut(hand, position, suit) === 0;
  if (aim === 'cover-nil')
    return hasMaster || !position.hasShownOut(partnerOf(position.turn), suit);
  if (aim !== 'take') return false;
  return hasMaster ? !mayBeTrumped(hand, position, suit) : hasSequence(hand, position, suit);
}

function meritOf(hand: Hand, position: Position, suit: number, aim: Aim): number {
  switch (aim) {
    case 'take':
      return toTake(hand, position, suit);
    case 'cover-nil':
      return toCover(hand, position, suit);
    case 'break-nil':
      return toBreak(hand, position, suit);
    case 'keep-nil':
    case 'duck':
      return toLose(hand, position, suit);
  }
}

/** Cashes winners while they stand, sets up ruffs, and leads away from no guarded honour. */
function toTake(hand: Hand, position: Position, suit: number): number {
  const length = sizeOf(held(hand, suit));
  const higher = higherOut(hand, position, suit);
  if (suit === SPADES) {
    const excess = length - sizeOf(position.outstanding(hand, SPADES)) / 3;
    return (higher === 0 ? TO_TAKE.masterTrump : TO_TAKE.lowTrump) + TO_TAKE.longTrumps * excess;
  }

  const partnerRuffs = canTrump(hand, position, partnerOf(position.turn), suit);
  if (mayBeTrumped(hand, position, suit))
    return partnerRuffs ? TO_TAKE.everybodyRuffs : TO_TAKE.rivalRuffs;
  if (higher === 0)
    return TO_TAKE.master + TO_TAKE.masterCanWait * sizeOf(position.outstanding(hand, suit));
  if (partnerRuffs) return TO_TAKE.partnerRuffs;
  if (hasSequence(hand, position, suit)) return TO_TAKE.sequence;
  const hasSpareTrump = sizeOf(held(hand, SPADES)) > sureTricks(hand, position);
  const shortness = hasSpareTrump ? TO_TAKE.shortSuit / length : 0;
  return shortness + (higher < length && higher <= 2 ? TO_TAKE.guardedHonour / higher : 0);
}

/** A suit in which the partner can discard is best, and then one with a high card to shelter them. */
function toCover(hand: Hand, position: Position, suit: number): number {
  if (position.hasShownOut(partnerOf(position.turn), suit)) return TO_COVER.partnerDiscards;
  const length = sizeOf(held(hand, suit));
  const bonus = suit === SPADES ? TO_COVER.trumps : 0;
  return bonus + TO_COVER.perCard * length - higherOut(hand, position, suit);
}

/** A low card in a suit that the nil bidder must follow. */
function toBreak(hand: Hand, position: Position, suit: number): number {
  const rival = rivalOnNil(position) ?? position.turn;
  return position.hasShownOut(rival, suit) ? -2 : toLose(hand, position, suit);
}

/** The share of the outstanding cards that beat the suit's lowest. */
function toLose(hand: Hand, position: Position, suit: number): number {
  const others = position.outstanding(hand, suit);
  if (others === 0) return suit === SPADES ? -1 : 0;
  return sizeOf(above(others, bottomOf(held(hand, suit)))) / sizeOf(others);
}

/** How many outstanding cards beat the highest that is held. */
function higherOut(hand: Hand, position: Position, suit: number): number {
  return sizeOf(above(position.outstanding(hand, suit), topOf(held(hand, suit))));
}

/** Such as king and queen: one drives the master out, and the other takes its place. */
function hasSequence(hand: Hand, position: Position, suit: number): boolean {
  const own = held(hand, suit);
  const second = topOf(below(own, topOf(own)));
  return (
    second >= 0 &&
    sizeOf(above(position.outstanding(hand, suit), second)) === 1 &&
    higherOut(hand, position, suit) === 1
  );
}

function mayBeTrumped(hand: Hand, position: Position, suit: number): boolean {
  const left = seatAfter(position.turn);
  return canTrump(hand, position, left, suit) || canTrump(hand, position, partnerOf(left), suit);
}

/** Whether a seat is known to have none of a suit, and may have a spade. */
export function canTrump(hand: Hand, position: Position, seat: Seat, suit: number): boolean {
  if (suit === SPADES || position.hasShownOut(seat, SPADES)) return false;
  if (position.outstanding(hand, SPADES) === 0) return false;
  return position.hasShownOut(seat, suit) || position.outstanding(hand, suit) === 0;
}
