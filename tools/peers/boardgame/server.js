import { PostgresStore } from 'bgio-postgres';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { upAndDown } from '../up-and-down.js';

const { PORT, DATABASE_URL } = process.env;

const game = {
  ...upAndDown,
  // A client can't work a move out ahead of the server, since it doesn't see the stacks.
  moves: Object.fromEntries(
    Object.entries(upAndDown.moves).map(([name, move]) => [name, { move, client: false }]),
  ),
  // The whole view is sent with every move, so it is as small as a board could do with.
  playerView: ({ G, playerID }) => ({
    hand: G.players[playerID]?.hand ?? [],
    tops: G.piles.map((pile) => pile.at(-1)),
    players: G.players.map(({ hand, stack }) => ({
      handCount: hand.length,
      stackCount: stack.length,
    })),
  }),
};

const db = DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false }) : undefined;
// It hands `port` on to Node's `listen`, which is the only way to give it a host.
await Server({ games: [game], db, origins: false }).run({
  port: { port: Number(PORT), host: '127.0.0.1' },
});
console.log('Listening');
process.on('SIGTERM', () => process.exit(0));
