import { randomUUID } from 'node:crypto';
import { connect } from '../bare-socket.js';
import { Follower, pick } from '../follower.js';
import { PlainGame } from '../plain-game.js';

/** The relay knows no rules, so the clients of a table keep its game between them. */
class Client extends Follower {
  constructor(socket, game, seat) {
    super();
    Object.assign(this, { socket, game, seat });
    socket.on('move', () => this.reach(this.step() + 1));
  }

  isToAct() {
    return this.game.turn === this.seat;
  }

  move() {
    const { move, args } = pick(this.game.legalMoves());
    this.game.play(this.seat, move, args);
    this.socket.send('move', [this.seat, move, ...args]);
  }

  close() {
    this.socket.close();
  }
}

export const tableOpener = (url) => async () => {
  const [table, game] = [randomUUID(), new PlainGame()];
  const arrive = async (seat) => new Client(await connect(url, { auth: { table } }), game, seat);
  return { players: await Promise.all([0, 1].map(arrive)), watch: () => arrive() };
};
