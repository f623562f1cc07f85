// reducer.js must load first, since it switches off boardgame.io's development checks.
const { start } = await import('./reducer.js');
const { MCTSBot } = await import('boardgame.io/dist/cjs/ai.js');
const { ProcessGameConfig } = await import('boardgame.io/dist/cjs/internal.js');
const { upAndDown } = await import('./up-and-down.js');

/** MCTSBot learns only from a result that names a `winner` or a `draw`. */
function endIf(context) {
  const end = upAndDown.endIf(context);
  if (!end) return undefined;
  const [first, second] = end.scores;
  return first === second ? { draw: true } : { winner: first < second ? '0' : '1' };
}

const game = ProcessGameConfig({ ...upAndDown, endIf });

/** MCTSBot counts iterations. This one watches the clock, and finishes the playout that it is in. */
class TimedBot extends MCTSBot {
  isTimeUp = () => true;

  playout(node) {
    const result = super.playout(node);
    if (this.isTimeUp()) this.iterationCounter = Infinity;
    return result;
  }
}

/** The move that boardgame.io's MCTSBot makes in one of our states, as `{ move, args }`. */
export async function chooseMove(state, seed, { milliseconds, clock }) {
  const { players, piles, passes, idleTurns, turn } = state;
  const { G, ctx, ...rest } = start(seed);
  const match = {
    ...rest,
    G: { ...G, players, piles, passes, idleTurns },
    ctx: { ...ctx, currentPlayer: String(turn), playOrderPos: turn },
  };
  // It gets no seed: its seeded generator is rebuilt for every number, which would slow it down.
  const bot = new TimedBot({
    game,
    enumerate: game.ai.enumerate,
    iterations: Number.MAX_SAFE_INTEGER,
    // By default it gives up after 50 moves, and would seldom see a game end.
    playoutDepth: Number.MAX_SAFE_INTEGER,
  });
  // Its time starts only now, so that setting it up costs it nothing.
  const deadline = clock() + milliseconds;
  bot.isTimeUp = () => clock() >= deadline;
  const { action } = await bot.play(match, String(turn));
  return { move: action.payload.type, args: action.payload.args };
}
