import {
  bitOf,
  rankIn,
  suitIn,
  SUITS,
  WHOLE_SUIT,
  type Code,
  type Holding,
} from '@turnstone/cards/bot';
import type { Seat } from '@turnstone/engine';
import { limits } from '../limits';
import { HEARTS, JACK, OPENER, QUEEN, SPADES } from './codes';

const SEATS = limits.seats;
const NOBODY = -1;

/**
 * One deal in bits, with every hand known. It follows the same rules as the game's state, but
 * allocates nothing as it plays, so that a search can finish thousands of deals for one decision.
 * Where a number stands for some seats, it has a bit for each.
 */
export class Position {
  /** By seat, then by suit. */
  private readonly hands: Holding[] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  /** By suit. */
  private readonly unplayed: Holding[] = [WHOLE_SUIT, WHOLE_SUIT, WHOLE_SUIT, WHOLE_SUIT];
  /** By suit, the seats that have failed to follow it. */
  private readonly voids = [0, 0, 0, 0];
  /** By seat, the points for hearts and the queen. */
  private readonly penalties = [0, 0, 0, 0];
  private jackTaker: Seat = NOBODY;
  /** The seats that have decided to go for the moon. */
  private shooters = 0;

  /** The seats that have taken a heart or the queen. */
  takers = 0;
  /** How many cards have been played. */
  played = 0;
  turn: Seat = 0;
  /** The best card of the trick in hand, and who played it. */
  best: Code = OPENER;
  winner: Seat = NOBODY;
  /** The points for hearts and the queen in the trick in hand. */
  pot = 0;
  isJackInPot = false;

  constructor(readonly jackCounts: boolean) {}

  copy(other: Position): this {
    for (let index = 0; index < SEATS * SUITS; index++) this.hands[index] = other.hands[index] ?? 0;
    for (let index = 0; index < 4; index++) {
      this.unplayed[index] = other.unplayed[index] ?? 0;
      this.voids[index] = other.voids[index] ?? 0;
      this.penalties[index] = other.penalties[index] ?? 0;
    }
    this.jackTaker = other.jackTaker;
    this.shooters = other.shooters;
    this.takers = other.takers;
    this.played = other.played;
    this.turn = other.turn;
    this.best = other.best;
    this.winner = other.winner;
    this.pot = other.pot;
    this.isJackInPot = other.isJackInPot;
    return this;
  }

  clone(): Position {
    return new Position(this.jackCounts).copy(this);
  }

  held(seat: Seat, suit: number): Holding {
    return this.hands[seat * SUITS + suit] ?? 0;
  }

  holds(seat: Seat, card: Code): boolean {
    return (this.held(seat, suitIn(card)) & bitOf(card)) !== 0;
  }

  /** The cards of a suit that are still to come from the other seats. */
  outside(seat: Seat, suit: number): Holding {
    return (this.unplayed[suit] ?? 0) & ~this.held(seat, suit);
  }

  isUnplayed(card: Code): boolean {
    return ((this.unplayed[suitIn(card)] ?? 0) & bitOf(card)) !== 0;
  }

  voidsIn(suit: number): number {
    return this.voids[suit] ?? 0;
  }

  penaltyOf(seat: Seat): number {
    return this.penalties[seat] ?? 0;
  }

  give(seat: Seat, card: Code): void {
    this.hands[seat * SUITS + suitIn(card)] = this.held(seat, suitIn(card)) | bitOf(card);
  }

  remove(seat: Seat, card: Code): void {
    this.hands[seat * SUITS + suitIn(card)] = this.held(seat, suitIn(card)) & ~bitOf(card);
  }

  /** Ends the passing. Everybody thinks afresh about the moon. */
  begin(): void {
    this.shooters = 0;
    for (let seat = 0; seat < SEATS; seat++) if (this.holds(seat, OPENER)) this.turn = seat;
  }

  mayShoot(seat: Seat): boolean {
    return (this.takers & ~(1 << seat)) === 0;
  }

  isShooting(seat: Seat): boolean {
    return (this.shooters & (1 << seat)) !== 0 && this.mayShoot(seat);
  }

  startShooting(seat: Seat): void {
    this.shooters |= 1 << seat;
  }

  /** The cards with which the seat to play can follow suit. None if it leads. */
  followers(): Holding {
    return this.played % SEATS === 0 ? 0 : this.held(this.turn, suitIn(this.best));
  }

  /** The cards of a suit that the seat to play may play. */
  playable(suit: number): Holding {
    const { played, turn } = this;
    const held = this.held(turn, suit);
    if (played === 0) return suit === suitIn(OPENER) ? bitOf(OPENER) : 0;
    if (this.followers() !== 0) return suit === suitIn(this.best) ? held : 0;
    const isRestricted = played < SEATS || (played % SEATS === 0 && this.takers === 0);
    if (!isRestricted) return held;

    for (let other = 0; other < SUITS; other++) {
      if ((this.held(turn, other) & ~this.barred(other)) !== 0) return held & ~this.barred(suit);
    }
    return held;
  }

  /** What must wait, on the first trick or before hearts are broken, unless there is no other card. */
  private barred(suit: number): Holding {
    if (suit === HEARTS) return WHOLE_SUIT;
    return suit === SPADES && this.played < SEATS ? bitOf(QUEEN) : 0;
  }

  play(card: Code): void {
    const { turn, best } = this;
    const suit = suitIn(card);
    this.remove(turn, card);
    this.unplayed[suit] = (this.unplayed[suit] ?? 0) & ~bitOf(card);

    if (this.played % SEATS === 0 || (suit === suitIn(best) && rankIn(card) > rankIn(best))) {
      this.best = card;
      this.winner = turn;
    } else if (suit !== suitIn(best)) {
      this.voids[suitIn(best)] = this.voidsIn(suitIn(best)) | (1 << turn);
    }
    if (suit === HEARTS) this.pot += 1;
    else if (card === QUEEN) this.pot += limits.queen;
    else if (card === JACK) this.isJackInPot = this.jackCounts;

    this.turn = (turn + 1) % SEATS;
    if (++this.played % SEATS === 0) this.takeTrick();
  }

  private takeTrick(): void {
    const { winner, pot } = this;
    this.penalties[winner] = this.penaltyOf(winner) + pot;
    if (pot > 0) this.takers |= 1 << winner;
    if (this.isJackInPot) this.jackTaker = winner;
    this.turn = winner;
    this.pot = 0;
    this.isJackInPot = false;
  }

  /** Whether every card that counts has been taken. */
  isSettled(): boolean {
    if (this.unplayed[HEARTS] !== 0 || this.isUnplayed(QUEEN) || this.pot > 0) return false;
    return !this.jackCounts || this.jackTaker !== NOBODY;
  }

  /** What a seat scores for a deal that is settled. */
  scoreOf(seat: Seat): number {
    const isMoon = (this.takers & (this.takers - 1)) === 0;
    const penalty = isMoon ? limits.moon - this.penaltyOf(seat) : this.penaltyOf(seat);
    return seat === this.jackTaker ? penalty + limits.jack : penalty;
  }

  /** How many points fewer than its average rival a seat scores for a deal that is settled. */
  marginOf(seat: Seat): number {
    let all = 0;
    for (let other = 0; other < SEATS; other++) all += this.scoreOf(other);
    return (all - SEATS * this.scoreOf(seat)) / (SEATS - 1);
  }
}
