import { cardAt, codeOf, type Code } from '@turnstone/cards/bot';
import { at, range, type Random, type SearchBudget, type Seat } from '@turnstone/engine';
import { highestBid, playableCards, type Action } from '../actions';
import { limits } from '../limits';
import { seatAfter } from '../sides';
import { NIL } from '../state';
import type { View } from '../view';
import { chooseBid, tricksToBid } from './bidding';
import { nilChance } from './hand-worth';
import { areEqual, chooseCard, playOut } from './playing';
import { copyHand, handOf, Position, toggle, type Hand } from './position';
import { race } from './race';
import { Stakes } from './stakes';
import { Worlds } from './worlds';

/** A nil that looks less likely than this gets no playouts. */
const HOPELESS_NIL = 0.1;
/** The bids that are tried, as steps from what the hand seems to be worth. */
const BID_STEPS = [0, 1, -1, 2];

/** Tries each bid or card in many guesses at the hidden hands, and plays the deal out after it. */
export function search(view: View, seat: Seat, random: Random, budget: SearchBudget): Action {
  const hand = handOf(view.hand);
  const now = Position.after(view);
  const [stakes, worlds] = [new Stakes(view, seat), new Worlds(view, random)];
  const hands = range(limits.seats).map(() => handOf([]));
  const position = new Position();

  const bestOf = (choices: number[], begin: (choice: number) => void) =>
    race(
      choices,
      budget,
      () => worlds.next(),
      (choice, world) => {
        world.forEach((cards, holder) => copyHand(cards, at(hands, holder)));
        position.copy(now);
        begin(choice);
        playOut(hands, position);
        return stakes.worthOf(position);
      },
    );

  if (view.phase === 'bidding') {
    const tricks = bestOf(bidsToTry(view, seat, hand), (bid) => {
      const bids = view.bids.with(seat, bid);
      for (let next = seatAfter(seat); bids[next] === null; next = seatAfter(next)) {
        bids[next] = chooseBid(at(hands, next), next, bids);
      }
      position.setBids(bids);
    });
    return { type: 'bid', tricks };
  }
  const code = bestOf(cardsToTry(view, hand, now), (card) => {
    toggle(at(hands, seat), card);
    position.play(card);
  });
  return { type: 'play', card: cardAt(code) };
}

/** The rule of thumb's comes first. */
function bidsToTry({ bids }: View, seat: Seat, hand: Hand): number[] {
  const worth = Math.round(tricksToBid(hand, seat, bids));
  const near = BID_STEPS.map((step) => worth + step).filter(
    (bid) => bid > NIL && bid <= highestBid(bids, seat),
  );
  const nil = nilChance(hand) > HOPELESS_NIL ? [NIL] : [];
  return [...new Set([chooseBid(hand, seat, bids), ...near, ...nil])];
}

/** The rule of thumb's comes first, and one card stands for all its equals. */
function cardsToTry(view: View, hand: Hand, position: Position): Code[] {
  const cards = [chooseCard(hand, position), ...playableCards(view.hand, view).map(codeOf)];
  return cards.filter(
    (card, index) => !cards.slice(0, index).some((other) => areEqual(hand, position, card, other)),
  );
}
