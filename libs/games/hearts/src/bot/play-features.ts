import {
  codeAt,
  rankIn,
  sizeOf,
  suitIn,
  SUITS,
  topOf,
  type Code,
  type Holding,
} from '@turnstone/cards/bot';
import type { Seat } from '@turnstone/engine';
import { limits } from '../limits';
import type { Choice } from './choice';
import { DIAMONDS, HEARTS, JACK, QUEEN, SPADES } from './codes';
import type { Position } from './position';
import { tables } from './tables';

// What a seat can tell about each card that it may play. Nothing here reads another seat's hand.

const SEATS = limits.seats;
const { playRank, playLength, playStake, playRisk, playRest, playMoon, playExits } = tables;

const Situation = { lead: 0, duck: 1, overtake: 2, takeLast: 3, discard: 4, count: 5 };
/** Where the queen of spades is. */
const Queen = { played: 0, held: 1, outside: 2 };
const Kind = {
  plain: 0,
  heart: 1,
  underOwnQueen: 2,
  overOwnQueen: 3,
  underQueen: 4,
  overQueen: 5,
  queen: 6,
  jack: 7,
  overJack: 8,
};
const Stake = { nothing: 0, firstTrick: 1, heart: 2, hearts: 3, queen: 4, jack: 5 };
/** Who can still shoot. A rival's moon has two more values, for when it is winning the trick. */
const Moon = { nobody: 0, anybody: 1, self: 2, rival: 3, rivalFarOn: 4 };
/** The points with which a lone taker is far on the way to the moon. */
const FAR_ON = 5;

/** Fills `choice` with the cards that the seat to play may play. */
export function describePlays(position: Position, choice: Choice): Choice {
  choice.clear();
  const { turn, played, best, pot } = position;
  const place = played % SEATS;
  const isFollowing = position.followers() !== 0;
  const stance = position.isShooting(turn) ? Situation.count : 0;
  const queen = queenFor(position, turn);
  const stake = stakeIn(position);
  const moon = moonFor(position, turn);
  const stage = Math.min(Math.floor(played / 12), 3);
  const exits = exitsOf(position, turn);
  const behind = seatsBehind(turn, place);

  for (let suit = 0; suit < SUITS; suit++) {
    if (isFollowing && suit !== suitIn(best)) continue;
    const held = position.held(turn, suit);
    const outside = position.outside(turn, suit);
    const length = sizeOf(held);
    const isDiscarded = (position.voidsIn(suit) & behind) !== 0;
    const threat = (isDiscarded ? 1 : 0) + (queen === Queen.outside ? 2 : 0);
    const role = suit === HEARTS ? 1 : suit === SPADES && queen !== Queen.played ? 2 : 0;
    const escape = Math.min(sizeOf(exits & ~(1 << suit)), 2) * 3 + queen;

    for (let left = position.playable(suit); left !== 0; left &= left - 1) {
      const bit = left & -left;
      const card = codeAt(suit, topOf(bit));
      let situation = place === 0 ? Situation.lead : Situation.discard;
      if (isFollowing && card < best) situation = Situation.duck;
      else if (isFollowing) situation = place < SEATS - 1 ? Situation.overtake : Situation.takeLast;

      const row = stance + situation;
      const kind = kindOf(position, card, queen);
      const below = sizeOf(outside & (bit - 1));
      const above = sizeOf(outside) - below;
      const height = above === 0 ? 3 : below === 0 ? 0 : below < above ? 1 : 2;
      const rest = Math.min(undercuts(held ^ bit, outside), 3) * 2 + (held < 2 * bit ? 1 : 0);
      const points = (suit === HEARTS ? 1 : card === QUEEN ? 2 : 0) + (pot > 0 ? 3 : 0);

      choice.addOption(card);
      choice.add(playRank.at(row, kind, Math.min(below, 6), Math.min(above, 3)));
      choice.add(playLength.at(row, kind, Math.min(length, 5) - 1, queen));
      choice.add(playStake.at(row, kind, stake, Math.max(place - 1, 0)));
      choice.add(playRisk.at(row, Math.min(below + above, 9), threat, height));
      choice.add(playRest.at(row, role, Math.min(length, 4) - 1, rest));
      choice.add(playMoon.at(row, moon, points, height));
      choice.add(playExits.at(row, stage, escape, height));
    }
  }
  return choice;
}

function queenFor(position: Position, seat: Seat): number {
  if (position.holds(seat, QUEEN)) return Queen.held;
  return position.isUnplayed(QUEEN) ? Queen.outside : Queen.played;
}

function kindOf(position: Position, card: Code, queen: number): number {
  const suit = suitIn(card);
  if (suit === HEARTS) return Kind.heart;
  if (suit === SPADES && queen !== Queen.played) {
    if (card === QUEEN) return Kind.queen;
    return (queen === Queen.held ? Kind.underOwnQueen : Kind.underQueen) + (card > QUEEN ? 1 : 0);
  }
  if (suit === DIAMONDS && position.jackCounts && position.isUnplayed(JACK)) {
    if (card === JACK) return Kind.jack;
    if (rankIn(card) > rankIn(JACK)) return Kind.overJack;
  }
  return Kind.plain;
}

function stakeIn({ played, pot, isJackInPot }: Position): number {
  if (pot >= limits.queen) return Stake.queen;
  if (isJackInPot) return Stake.jack;
  if (pot > 0) return pot > 1 ? Stake.hearts : Stake.heart;
  return played < SEATS ? Stake.firstTrick : Stake.nothing;
}

function moonFor(position: Position, seat: Seat): number {
  const { takers, winner, played } = position;
  if (takers === 0) return Moon.anybody;
  if (sizeOf(takers) > 1) return Moon.nobody;
  const taker = topOf(takers);
  if (taker === seat) return Moon.self;

  const hearts = position.penaltyOf(taker) % limits.queen;
  const isWinning = played % SEATS > 0 && winner === taker;
  return (hearts >= FAR_ON ? Moon.rivalFarOn : Moon.rival) + (isWinning ? 2 : 0);
}

/** The suits, as bits, in which the seat could probably lose the lead. */
function exitsOf(position: Position, seat: Seat): number {
  let exits = 0;
  for (let suit = 0; suit < SUITS; suit++) {
    const outside = position.outside(seat, suit);
    if (3 * undercuts(position.held(seat, suit), outside) < sizeOf(outside)) exits |= 1 << suit;
  }
  return exits;
}

/** How many outside cards are lower than every held one. */
function undercuts(held: Holding, outside: Holding): number {
  return sizeOf(outside & (held - 1) & ~held);
}

/** The seats, as bits, that play to this trick after the one at `place` in it. */
function seatsBehind(seat: Seat, place: number): number {
  const seats = ((1 << (SEATS - 1 - place)) - 1) << (seat + 1);
  return (seats | (seats >> SEATS)) & ((1 << SEATS) - 1);
}
