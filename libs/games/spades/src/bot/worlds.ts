import { dealerOf, suits, unplayedCards, type Dealer } from '@turnstone/cards';
import { bottomOf, codeAt, sizeOf, suitIn, type Code } from '@turnstone/cards/bot';
import { at, range, type Random, type Seat } from '@turnstone/engine';
import { cluesOf } from '../imagine';
import { limits } from '../limits';
import type { View } from '../view';
import { Evidence } from './evidence';
import { handOf, held, toggle, type Hand } from './position';

/** How many worlds come from one fresh deal, and the swaps that are tried before each. */
const CHAIN = { worlds: 40, firstSwaps: 60, swaps: 6 };
/** How finely odds are drawn. */
const GRAIN = 2 ** 20;

/**
 * Guesses at the hidden hands. It starts from a deal that agrees with the voids that have been
 * shown, and swaps cards between hands by the Metropolis rule, so that a deal comes up as often as
 * it explains the bids and plays so far.
 */
export class Worlds {
  private readonly dealer: Dealer;
  private readonly evidence: Evidence[];
  /** By seat, a bit for each suit that it can't hold. */
  private readonly voids: number[];
  /** The other seats that still have cards. */
  private readonly hidden: Seat[];
  private hands: Hand[] = [];
  private likelihoods: number[] = [];
  private count = 0;

  constructor(
    private readonly view: View,
    private readonly random: Random,
  ) {
    const clues = cluesOf(view);
    this.dealer = dealerOf(unplayedCards(view), clues);
    this.evidence = Evidence.ofEachSeat(view);
    this.voids = clues.map(({ voids }) =>
      voids.reduce((bits, suit) => bits | (1 << suits.indexOf(suit)), 0),
    );
    this.hidden = range(limits.seats).filter(
      (seat) => seat !== view.seat && at(view.handSizes, seat) > 0,
    );
  }

  /** The hands are good until the next call, and must not be changed. */
  next(): readonly Hand[] {
    // Swaps can't always get from one deal to every other, so it starts afresh now and then.
    const isFresh = this.count++ % CHAIN.worlds === 0;
    if (isFresh) {
      this.hands = this.dealer(this.random).map(handOf);
      this.likelihoods = this.hands.map((hand, seat) => at(this.evidence, seat).likelihoodOf(hand));
    }
    if (this.hidden.length > 1) {
      for (let swaps = isFresh ? CHAIN.firstSwaps : CHAIN.swaps; swaps > 0; swaps--) this.trySwap();
    }
    return this.hands;
  }

  private trySwap(): void {
    const { hidden, random, likelihoods } = this;
    const first = random.below(hidden.length);
    const one = at(hidden, first);
    const other = at(hidden, (first + 1 + random.below(hidden.length - 1)) % hidden.length);
    const [given, taken] = [this.anyCardOf(one), this.anyCardOf(other)];
    if (!this.mayHold(other, given) || !this.mayHold(one, taken)) return;

    this.swap(one, other, given, taken);
    const ones = at(this.evidence, one).likelihoodOf(at(this.hands, one));
    const others = at(this.evidence, other).likelihoodOf(at(this.hands, other));
    const odds = (ones * others) / (at(likelihoods, one) * at(likelihoods, other));
    if (odds * GRAIN > random.below(GRAIN)) {
      likelihoods[one] = ones;
      likelihoods[other] = others;
    } else {
      this.swap(one, other, given, taken);
    }
  }

  private swap(one: Seat, other: Seat, given: Code, taken: Code): void {
    toggle(at(this.hands, one), given);
    toggle(at(this.hands, one), taken);
    toggle(at(this.hands, other), given);
    toggle(at(this.hands, other), taken);
  }

  private mayHold(seat: Seat, card: Code): boolean {
    return (at(this.voids, seat) & (1 << suitIn(card))) === 0;
  }

  private anyCardOf(seat: Seat): Code {
    const hand = at(this.hands, seat);
    let index = this.random.below(at(this.view.handSizes, seat));
    let suit = 0;
    while (index >= sizeOf(held(hand, suit))) index -= sizeOf(held(hand, suit++));
    let cards = held(hand, suit);
    for (; index > 0; index--) cards &= cards - 1;
    return codeAt(suit, bottomOf(cards));
  }
}
