export const ranks = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export const suits = ['S', 'H', 'C', 'D'] as const;

export type Rank = (typeof ranks)[number];
export type Suit = (typeof suits)[number];
export type Card = `${Rank}${Suit}`;

/** All 52 cards, from the aces up to the kings. */
export const deck: readonly Card[] = ranks.flatMap((rank) =>
  suits.map((suit): Card => `${rank}${suit}`),
);

export function isCard(value: unknown): value is Card {
  return deck.some((card) => card === value);
}

export function rankOf(card: Card): Rank {
  return card.slice(0, -1) as Rank;
}

export function suitOf(card: Card): Suit {
  return card.slice(-1) as Suit;
}

const suitSigns: Record<Suit, string> = { S: '♠', H: '♥', C: '♣', D: '♦' };

/** A card as people write it, such as 10♥. */
export function spell(card: Card): string {
  return rankOf(card) + suitSigns[suitOf(card)];
}

/** Reads cards that have spaces between them, such as "AS 10H". Throws if one is no card. */
export function readCards(text: string): Card[] {
  return (text.match(/\S+/g) ?? []).map((word) => {
    if (!isCard(word)) throw new RangeError(`"${word}" is not a card`);
    return word;
  });
}
