import { Client as Colyseus } from 'colyseus.js';
import { Follower, randomMove } from '../follower.js';

class Client extends Follower {
  static async in(room, seat) {
    const client = new Client(room, seat);
    await new Promise((resolve) => room.onStateChange.once(resolve));
    return client;
  }

  constructor(room, seat) {
    super();
    Object.assign(this, { room, seat });
    room.onStateChange(({ step }) => this.reach(step));
  }

  isToAct() {
    return this.room.state.turn === this.seat;
  }

  move() {
    const { players, firstTop, secondTop } = this.room.state;
    const { hand, stackCount } = players[this.seat];
    const seen = { hand: hand.split(' '), stackCount, tops: [firstTop, secondTop] };
    const { move, args } = randomMove(seen);
    this.room.send('move', [move, ...args]);
  }

  close() {
    this.room.connection.close();
  }
}

export function tableOpener(url) {
  const colyseus = new Colyseus(url);
  return async () => {
    const host = await Client.in(await colyseus.create('up-and-down', { seat: 0 }), 0);
    const join = async (seat) =>
      Client.in(await colyseus.joinById(host.room.roomId, { seat }), seat);
    return { players: [host, await join(1)], watch: () => join() };
  };
}
