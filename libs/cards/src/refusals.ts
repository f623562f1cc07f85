import { illegalArgument, type Refusal } from '@turnstone/engine';
import { isCard, spell, suitOf, type Card, type Suit } from './cards';
import { followSuit, suitLed, type Trick } from './trick';

const suitNames: Record<Suit, string> = { S: 'spades', H: 'hearts', C: 'clubs', D: 'diamonds' };

export const noSuchCard = illegalArgument('no-such-card', 'there is no such card');

export function notInHand(card: Card): Refusal {
  return illegalArgument('not-in-hand', `${spell(card)} is not in your hand`, { card });
}

/** `card` comes from outside, so it may be anything. */
export function whyNotHeld(hand: readonly Card[], card: unknown): Refusal | undefined {
  if (!isCard(card)) return noSuchCard;
  return hand.includes(card) ? undefined : notInHand(card);
}

/** Why a card may not be played in any game where one follows suit. A game adds its own reasons. */
export function whyNotFollow(
  hand: readonly Card[],
  trick: Trick,
  card: unknown,
): Refusal | undefined {
  const suit = suitLed(trick);
  const refusal = whyNotHeld(hand, card);
  if (refusal || !suit || followSuit(hand, trick).some((held) => held === card)) return refusal;
  return illegalArgument('must-follow-suit', `you must follow ${suitNames[suit]}`, { suit });
}

/** For the lead of a suit that must first be played on another. */
export function notBroken(card: Card): Refusal {
  const suit = suitOf(card);
  return illegalArgument('not-broken', `${suitNames[suit]} may not be led yet`, { suit });
}
