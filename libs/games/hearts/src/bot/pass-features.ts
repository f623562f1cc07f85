import { codeAt, rankIn, sizeOf, suitIn, SUITS, topOf, type Code } from '@turnstone/cards/bot';
import type { Seat } from '@turnstone/engine';
import { limits } from '../limits';
import type { Choice } from './choice';
import { HEARTS, JACK, QUEEN, SPADES } from './codes';
import type { Position } from './position';
import { tables } from './tables';

const Kind = {
  low: 0,
  high: 1,
  lowHeart: 2,
  highHeart: 3,
  underQueen: 4,
  queen: 5,
  overQueen: 6,
  jack: 7,
};
/** The rank of a nine. */
const HIGH = 7;

/** Fills `choice` with the cards that a seat may pass to the one that sits `seatsOn` after it. */
export function describePasses(
  position: Position,
  seat: Seat,
  seatsOn: number,
  choice: Choice,
): Choice {
  choice.clear();
  const row = position.isShooting(seat) ? 1 : 0;
  let chosen: number = limits.hand;
  for (let suit = 0; suit < SUITS; suit++) chosen -= sizeOf(position.held(seat, suit));

  for (let suit = 0; suit < SUITS; suit++) {
    const held = position.held(seat, suit);
    const length = sizeOf(held);
    const lowest = Math.min(topOf(held & -held) >> 1, 3);
    // The card that the suit's play is about: the queen, the jack if it counts, or none.
    const prize = suit === SPADES ? QUEEN : JACK;
    const hasPrize = suit === suitIn(prize) && (prize === QUEEN || position.jackCounts);
    const prizeAt = hasPrize ? (position.holds(seat, prize) ? 1 : 2) : 0;

    for (let left = held; left !== 0; left &= left - 1) {
      const bit = left & -left;
      const card = codeAt(suit, topOf(bit));
      const kind = kindOf(position, card);
      choice.addOption(card);
      choice.add(tables.passRank.at(row, suit, rankIn(card), prizeAt));
      choice.add(tables.passLength.at(row, kind, Math.min(length, 7) - 1, chosen));
      choice.add(tables.passCover.at(row, kind, Math.min(sizeOf(held & (bit - 1)), 4), lowest));
      choice.add(tables.passDirection.at(row, kind, seatsOn - 1, Math.min(length, 5) - 1));
    }
  }
  return choice;
}

function kindOf({ jackCounts }: Position, card: Code): number {
  if (card === QUEEN) return Kind.queen;
  if (card === JACK && jackCounts) return Kind.jack;
  if (suitIn(card) === SPADES) return card > QUEEN ? Kind.overQueen : Kind.underQueen;
  return (suitIn(card) === HEARTS ? Kind.lowHeart : Kind.low) + (rankIn(card) >= HIGH ? 1 : 0);
}
