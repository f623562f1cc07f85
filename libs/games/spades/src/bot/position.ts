import { playerOf, suits, type Card, type Played } from '@turnstone/cards';
import { bitOf, codeOf, rankIn, suitIn, SUITS, topOf, WHOLE_SUIT } from '@turnstone/cards/bot';
import type { Code, Holding } from '@turnstone/cards/bot';
import type { Seat } from '@turnstone/engine';
import { TRUMPS } from '../actions';
import { limits } from '../limits';
import { partnerOf } from '../sides';
import { NIL, type Bids } from '../state';

export const SPADES = suits.indexOf(TRUMPS);

/** One seat's cards, by suit. */
export type Hand = Holding[];

export function handOf(cards: readonly Card[]): Hand {
  const hand = [0, 0, 0, 0];
  for (const card of cards) toggle(hand, codeOf(card));
  return hand;
}

export function held(hand: Hand, suit: number): Holding {
  return hand[suit] ?? 0;
}

/** Takes a card out of a hand that has it, or puts it into one that doesn't. */
export function toggle(hand: Hand, card: Code): void {
  hand[suitIn(card)] = held(hand, suitIn(card)) ^ bitOf(card);
}

/**
 * What lies open in a deal once the bids are in. It allocates nothing as it is played, so that a
 * search can finish thousands of deals for one decision. It holds no hand, so it can't leak one.
 */
export class Position {
  private readonly unplayed: Hand = [WHOLE_SUIT, WHOLE_SUIT, WHOLE_SUIT, WHOLE_SUIT];
  /** By seat, a bit for each suit that it has failed to follow. */
  private readonly voids = [0, 0, 0, 0];
  private readonly won = [0, 0, 0, 0];
  private readonly bids = [0, 0, 0, 0];

  /** Counting the one in hand. */
  tricksLeft: number = limits.hand;
  /** How many cards the trick in hand has. */
  played = 0;
  /** Once it has any: its suit, its best card, and who played that. */
  led = 0;
  best: Code = 0;
  winner: Seat = 0;

  constructor(public turn: Seat = 0) {}

  /** `watch` is shown the position before each card. */
  static after(
    { bids, trick, tricks }: Played & { bids: Bids },
    watch?: (before: Position, card: Code) => void,
  ): Position {
    const position = new Position(playerOf(tricks[0] ?? trick, 0, limits.seats));
    position.setBids(bids);
    for (const { cards } of [...tricks, trick]) {
      for (const card of cards) {
        watch?.(position, codeOf(card));
        position.play(codeOf(card));
      }
    }
    return position;
  }

  setBids(bids: Bids): void {
    for (let seat = 0; seat < limits.seats; seat++) this.bids[seat] = bids[seat] ?? NIL;
  }

  copy(other: Position): this {
    for (let suit = 0; suit < SUITS; suit++) this.unplayed[suit] = held(other.unplayed, suit);
    for (let seat = 0; seat < limits.seats; seat++) {
      this.voids[seat] = other.voids[seat] ?? 0;
      this.won[seat] = other.wonBy(seat);
      this.bids[seat] = other.bidOf(seat);
    }
    this.tricksLeft = other.tricksLeft;
    this.played = other.played;
    this.led = other.led;
    this.best = other.best;
    this.winner = other.winner;
    this.turn = other.turn;
    return this;
  }

  play(card: Code): void {
    const { turn } = this;
    if (this.played === 0) this.led = suitIn(card);
    if (this.played === 0 || this.isBeatenBy(card)) {
      this.best = card;
      this.winner = turn;
    }
    if (suitIn(card) !== this.led) this.voids[turn] = (this.voids[turn] ?? 0) | (1 << this.led);
    toggle(this.unplayed, card);
    this.turn = (turn + 1) % limits.seats;
    if (++this.played < limits.seats) return;

    this.won[this.winner] = this.wonBy(this.winner) + 1;
    this.turn = this.winner;
    this.played = 0;
    this.tricksLeft--;
  }

  isBeatenBy(card: Code): boolean {
    return suitIn(card) === suitIn(this.best) ? card > this.best : suitIn(card) === SPADES;
  }

  /** The cards of a suit that the other three seats hold between them. */
  outstanding(hand: Hand, suit: number): Holding {
    return held(this.unplayed, suit) & ~held(hand, suit);
  }

  /** Whether no other seat holds a higher card of its suit. */
  isMaster(hand: Hand, card: Code): boolean {
    return rankIn(card) > topOf(this.outstanding(hand, suitIn(card)));
  }

  hasShownOut(seat: Seat, suit: number): boolean {
    return ((this.voids[seat] ?? 0) & (1 << suit)) !== 0;
  }

  hasPlayed(seat: Seat): boolean {
    return (this.turn - seat + limits.seats - 1) % limits.seats < this.played;
  }

  get isLast(): boolean {
    return this.played === limits.seats - 1;
  }

  get isBroken(): boolean {
    return this.unplayed[SPADES] !== WHOLE_SUIT;
  }

  bidOf(seat: Seat): number {
    return this.bids[seat] ?? 0;
  }

  wonBy(seat: Seat): number {
    return this.won[seat] ?? 0;
  }

  /** Whether a seat has bid nil, and may still make it. */
  isOnNil(seat: Seat): boolean {
    return this.bidOf(seat) === NIL && this.wonBy(seat) === 0;
  }

  /** The tricks that a seat's side lacks for its contract. Below 0, it has bags. */
  needOf(seat: Seat): number {
    return this.shortfallOf(seat) + this.shortfallOf(partnerOf(seat));
  }

  private shortfallOf(seat: Seat): number {
    return this.bidOf(seat) === NIL ? 0 : this.bidOf(seat) - this.wonBy(seat);
  }
}

export function copyHand(hand: Hand, into: Hand): Hand {
  for (let suit = 0; suit < SUITS; suit++) into[suit] = held(hand, suit);
  return into;
}
