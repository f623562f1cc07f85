// Set before boardgame.io loads. In development it checks after every move that the state is JSON.
process.env.NODE_ENV = 'production';
const { CreateGameReducer, InitializeGame, ProcessGameConfig } =
  await import('boardgame.io/dist/cjs/internal.js');
const { upAndDown } = await import('./up-and-down.js');

// The bare reducer, as boardgame.io's own bots drive it: no client, store, log or network.
const game = ProcessGameConfig(upAndDown);
const reducer = CreateGameReducer({ game });

export const start = (seed) => InitializeGame({ game: { ...game, seed }, numPlayers: 2 });

export const movesOf = ({ G, ctx }) => game.ai.enumerate(G, ctx);

export const after = (match, { move, args }) =>
  reducer(match, {
    type: 'MAKE_MOVE',
    payload: { type: move, args, playerID: match.ctx.currentPlayer },
  });
