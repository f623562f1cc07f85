import { upAndDown } from './up-and-down.js';

const random = {
  Die: (sides) => 1 + Math.floor(Math.random() * sides),
  Shuffle(items) {
    const left = [...items];
    return items.map(() => left.splice(random.Die(left.length) - 1, 1)[0]);
  },
};

/** The same rules on plain state, for the peers that bring no engine of their own. */
export class PlainGame {
  G = upAndDown.setup({ random });
  /** The seat to act, or -1 once the game is over. */
  turn = this.G.starter;

  legalMoves() {
    return upAndDown.ai.enumerate(this.G, { currentPlayer: this.turn });
  }

  /** False if the move is refused. */
  play(seat, move, args) {
    if (seat !== this.turn || !Object.hasOwn(upAndDown.moves, move)) return false;
    const context = { G: this.G, ctx: { currentPlayer: seat }, playerID: seat, random };
    if (upAndDown.moves[move](context, ...args) !== undefined) return false;
    this.turn = upAndDown.endIf(context) ? -1 : 1 - seat;
    return true;
  }
}
