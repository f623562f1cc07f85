import type { View } from '@turnstone/up-and-down';

/** The first seat's view early in a game, on its own turn unless `changes` say otherwise. */
export function aView({ hand = ['8S', 'KS'], ...changes }: Partial<View> = {}): View {
  return {
    seat: 0,
    hand,
    piles: ['9H', '9C'],
    buried: [[], []],
    players: [
      { handCount: hand.length, stackCount: 25 - hand.length },
      { handCount: 5, stackCount: 20 },
    ],
    turn: 0,
    passes: 0,
    idleTurns: 0,
    ending: null,
    ...changes,
  };
}
