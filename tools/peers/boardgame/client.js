import { once } from 'node:events';
import { connect } from '../bare-socket.js';
import { Follower, randomMove } from '../follower.js';

/** Sends what boardgame.io's own client sends, without the cost of its store and reducer. */
class Client extends Follower {
  constructor(socket, matchID, state, { playerID, playerCredentials }) {
    super();
    Object.assign(this, { socket, matchID, state, playerID, credentials: playerCredentials });
    socket.on('update', (_, next) => {
      this.state = next;
      this.reach(next._stateID);
    });
  }

  isToAct() {
    const { currentPlayer, gameover } = this.state.ctx;
    return !gameover && currentPlayer === this.playerID;
  }

  move() {
    const { matchID, playerID, credentials } = this;
    const { hand, tops, players } = this.state.G;
    const { move, args } = randomMove({ hand, tops, stackCount: players[playerID].stackCount });
    const action = { type: 'MAKE_MOVE', payload: { type: move, args, playerID, credentials } };
    this.socket.send('update', action, this.state._stateID, matchID, playerID);
  }

  close() {
    this.socket.close();
  }
}

export function tableOpener(url) {
  const post = async (path, body) => {
    const response = await fetch(`${url}/games/up-and-down/${path}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`boardgame.io refused ${path}: ${await response.text()}`);
    return response.json();
  };

  return async () => {
    const { matchID } = await post('create', { numPlayers: 2 });
    // Both join before either connects: each of these rewrites the match's whole list of players.
    const seats = [];
    for (const playerID of ['0', '1']) {
      seats.push(await post(`${matchID}/join`, { playerID, playerName: 'Load tester' }));
    }
    const arrive = async (seat) => {
      const socket = await connect(url, { namespace: '/up-and-down' });
      socket.send('sync', matchID, seat.playerID, seat.playerCredentials, 2);
      const [, { state }] = await once(socket, 'sync');
      return new Client(socket, matchID, state, seat);
    };
    return { players: await Promise.all(seats.map(arrive)), watch: () => arrive({}) };
  };
}
