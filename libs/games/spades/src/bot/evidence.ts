import type { Code } from '@turnstone/cards/bot';
import { at, range, type Seat } from '@turnstone/engine';
import { limits } from '../limits';
import { NIL, type Bids } from '../state';
import type { View } from '../view';
import { nilThreshold, tricksToBid } from './bidding';
import { logistic } from './evaluation';
import { nilChance } from './hand-worth';
import { areEqual, chooseCard } from './playing';
import { copyHand, Position, toggle, type Hand } from './position';

/** How likely a card or a bid is that the rule of thumb can't account for, beside one that it can. */
const DOUBT = { card: 0.25, bid: 0.0005 };
/** How far players differ in judging a hand: in its chance of nil, and in its tricks. */
const LEEWAY = { nil: 0.08, tricks: 1.3 };

/** What one seat has done in a deal, by which to judge a guess at its hand. */
export class Evidence {
  /** The latest first. */
  private readonly plays: { before: Position; card: Code }[] = [];
  private readonly hand: Hand = [0, 0, 0, 0];

  private constructor(
    private readonly seat: Seat,
    private readonly bid: number | null,
    private readonly earlierBids: Bids,
  ) {}

  static ofEachSeat(view: View): Evidence[] {
    const placeOf = (seat: Seat) => (seat + limits.seats - 1 - view.dealer) % limits.seats;
    const all = range(limits.seats).map((seat) => {
      const earlier = view.bids.map((bid, other) => (placeOf(other) < placeOf(seat) ? bid : null));
      return new Evidence(seat, view.bids[seat] ?? null, earlier);
    });
    Position.after(view, (position, card) => {
      at(all, position.turn).plays.unshift({ before: new Position().copy(position), card });
    });
    return all;
  }

  /** How likely a player who is left with these cards was to do all that. It is never 0. */
  likelihoodOf(cards: Hand): number {
    const hand = copyHand(cards, this.hand);
    let likelihood = 1;
    for (const { before, card } of this.plays) {
      toggle(hand, card);
      if (!areEqual(hand, before, card, chooseCard(hand, before))) likelihood *= DOUBT.card;
    }
    return this.bid === null ? likelihood : likelihood * (DOUBT.bid + this.fitOf(this.bid, hand));
  }

  private fitOf(bid: number, hand: Hand): number {
    const { seat, earlierBids } = this;
    const nil = logistic((nilChance(hand) - nilThreshold(seat, earlierBids)) / LEEWAY.nil);
    if (bid === NIL) return nil;
    const miss = (tricksToBid(hand, seat, earlierBids) - bid) / LEEWAY.tricks;
    // A bell with long tails, as people's bids stray further than a bot's.
    const width = 1 + miss * miss;
    return (1 - nil) / (width * width * width);
  }
}
