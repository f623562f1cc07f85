import { playerOf, type Card, type Played } from '@turnstone/cards';
import { codeOf, type Code } from '@turnstone/cards/bot';
import type { Seat } from '@turnstone/engine';
import { limits } from '../limits';
import type { Settings } from '../options';
import { Position } from './position';

/** A deal as it stands, in the part that a state and a view share. */
type Deal = Played & { options: Settings };

/** The cards of the deal so far, in order. */
export function playsIn({ tricks, trick }: Played): { seat: Seat; card: Code }[] {
  return [...tricks, trick].flatMap((one) =>
    one.cards.map((card, index) => ({
      seat: playerOf(one, index, limits.seats),
      card: codeOf(card),
    })),
  );
}

/** A position in which only one seat's hand is filled in, and `seat` is to act. */
export function positionFor(deal: Deal, seat: Seat, hand: readonly Card[]): Position {
  const position = new Position(deal.options.jackOfDiamonds);
  for (const card of hand) position.give(seat, codeOf(card));
  for (const play of playsIn(deal)) {
    position.turn = play.seat;
    position.play(play.card);
  }
  position.turn = seat;
  return position;
}
