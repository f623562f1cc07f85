import { Room, Server } from '@colyseus/core';
import { schema, StateView } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { PlainGame } from '../plain-game.js';

const Player = schema({
  hand: { type: 'string', view: true },
  handCount: 'uint8',
  stackCount: 'uint8',
});
const State = schema({
  step: 'uint16',
  turn: 'int8',
  firstTop: 'string',
  secondTop: 'string',
  players: [Player],
});

class UpAndDown extends Room {
  game = new PlainGame();

  onCreate() {
    this.state = new State({ step: 0 });
    this.state.players.push(new Player(), new Player());
    this.show();
    // A patch after each move, where the default would hold it back for up to 50 ms.
    this.patchRate = null;
    this.onMessage('move', ({ userData }, [move, ...args]) => {
      if (!this.game.play(userData.seat, move, args)) return;
      this.state.step++;
      this.show();
      this.broadcastPatch();
    });
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    // Spectators have no view, and so share one encoding.
    if (seat === undefined) return;
    client.view = new StateView();
    client.view.add(this.state.players[seat]);
  }

  /** Colyseus sends only the fields whose values change. */
  show() {
    const { state, game } = this;
    state.turn = game.turn;
    [state.firstTop, state.secondTop] = game.G.piles.map((pile) => pile.at(-1));
    game.G.players.forEach(({ hand, stack }, seat) => {
      const player = state.players[seat];
      player.hand = hand.join(' ');
      player.handCount = hand.length;
      player.stackCount = stack.length;
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('up-and-down', UpAndDown);
await server.listen(Number(process.env.PORT), '127.0.0.1');
console.log('Listening');
