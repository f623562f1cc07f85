/** Every number in the rules. */
export const limits = {
  seats: 4,
  /** Cards in a hand after the deal. */
  hand: 13,
  /** Cards that each player passes. */
  pass: 3,
  /** What the queen of spades counts. A heart counts 1. */
  queen: 13,
  /** What the jack of diamonds counts, if that option is on. */
  jack: -10,
  /** All the hearts and the queen. */
  moon: 26,
} as const;
