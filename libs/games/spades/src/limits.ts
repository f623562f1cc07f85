/** Every number in the rules. */
export const limits = {
  seats: 4,
  /** Cards in a hand after the deal, and so the tricks in a deal and the highest contract. */
  hand: 13,
  /** What each trick of a contract wins or loses. */
  trick: 10,
  /** What a bid of nil wins or loses. */
  nil: 100,
  /** Bags that bring a penalty. */
  bags: 10,
  bagPenalty: 100,
  /** A side that falls to this score ends the game. */
  floor: -200,
} as const;
