import { at, range, shuffle, type Random } from '@turnstone/engine';
import { deck, type Card } from './cards';
import { sortCards } from './order';

/** Lists of cards, such as hands, piles and tricks. */
type Places = readonly (readonly Card[])[];

const indexes = new Map(deck.map((card, index) => [card, index]));

/** Shuffles the deck, and deals sorted hands of `size` cards. */
export function dealHands(seats: number, size: number, random: Random): Card[][] {
  const cards = shuffle([...deck], random);
  return range(seats).map((seat) => sortCards(cards.slice(seat * size, (seat + 1) * size)));
}

/** The cards that are in none of `places`, in the deck's order. */
export function deckWithout(places: Places): Card[] {
  const isPlaced = deck.map(() => false);
  for (const place of places) {
    for (const card of place) isPlaced[indexes.get(card) ?? deck.length] = true;
  }
  return deck.filter((_, index) => !isPlaced[index]);
}

/** What is wrong, unless each of the 52 cards is in exactly one of `places`. */
export function auditPack(places: Places): string | undefined {
  const count = places.reduce((sum, place) => sum + place.length, 0);
  if (count !== deck.length) return `there are ${count} cards`;
  const missing = deckWithout(places);
  return missing.length > 0 ? `${at(missing, 0)} is missing` : undefined;
}
