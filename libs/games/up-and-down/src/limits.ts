/** Every number in the rules. */
export const limits = {
  /** Cards in a hand after the deal, and after a mix. */
  freshHand: 5,
  /** Cards in a stack after the deal. */
  freshStack: 20,
  /** A hand of this many cards may not draw. */
  fullHand: 10,
  /** The smallest hand that may be mixed into the stack. */
  handToMix: 8,
  /** Passes in a row that end the game. */
  passes: 2,
  /** Turns in a row with no card played that end the game. */
  idleTurns: 200,
} as const;
