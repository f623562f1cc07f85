import { upAndDown } from './up-and-down.js';

/** The part that the peers' clients share of tools/src/load/client.ts's `Client`. */
export class Follower {
  #step = 0;
  #listener;

  step() {
    return this.#step;
  }

  onChange(listener) {
    this.#listener = listener;
  }

  reach(step) {
    this.#step = step;
    this.#listener?.();
  }
}

export const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** A legal move, from no more than a player can see. */
export function randomMove({ hand, stackCount, tops }) {
  const G = { players: [{ hand, stack: { length: stackCount } }], piles: tops.map((top) => [top]) };
  return pick(upAndDown.ai.enumerate(G, { currentPlayer: 0 }));
}
