import { bottomOf, codeAt, rankIn, sizeOf, suitIn, type Code } from '@turnstone/cards/bot';
import { aimOf } from './aim';
import { chooseFollow } from './following';
import { chooseLead } from './leading';
import { held, toggle, type Hand, type Position } from './position';

/** The rule of thumb for a card. It knows one hand, and what lies open. */
export function chooseCard(hand: Hand, position: Position): Code {
  if (position.played === 0) return chooseLead(hand, position, aimOf(hand, position));
  const following = held(hand, position.led);
  if (sizeOf(following) === 1) return codeAt(position.led, bottomOf(following));
  return chooseFollow(hand, position, aimOf(hand, position));
}

/** Plays the rest of a deal by the rule of thumb, which empties the hands. */
export function playOut(hands: Hand[], position: Position): void {
  while (position.tricksLeft > 0) {
    const hand = hands[position.turn] ?? [];
    const card = chooseCard(hand, position);
    toggle(hand, card);
    position.play(card);
  }
}

/** Whether two cards of a hand are of one suit, with none between them that is still in play. */
export function areEqual(hand: Hand, position: Position, one: Code, other: Code): boolean {
  const suit = suitIn(one);
  if (suit !== suitIn(other)) return false;
  if (position.played > 0 && position.isBeatenBy(one) !== position.isBeatenBy(other)) return false;
  const between = Math.abs((1 << rankIn(one)) - (1 << rankIn(other)));
  return (position.outstanding(hand, suit) & between) === 0;
}
