import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';

// Up and Down as boardgame.io's guide would have it written, and with the same care for speed as
// our own: which cards fit is worked out once, and the endings are read from plain state, outside
// the moves, where every read goes through one of Immer's proxies.

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const DECK = RANKS.flatMap((rank) => ['S', 'H', 'C', 'D'].map((suit) => rank + suit));

function fits(card, top) {
  const gap = Math.abs(RANKS.indexOf(card.slice(0, -1)) - RANKS.indexOf(top.slice(0, -1)));
  const distance = Math.min(gap, RANKS.length - gap);
  return distance === 1 || (distance === 2 && card.at(-1) === top.at(-1));
}

const FITTING = new Map(DECK.map((top) => [top, new Set(DECK.filter((card) => fits(card, top)))]));

function playsOf(cards, piles) {
  const fitting = piles.map((pile) => FITTING.get(pile.at(-1)));
  const plays = [];
  for (const card of cards) {
    if (fitting[0].has(card)) plays.push({ move: 'play', args: [card, 0] });
    if (fitting[1].has(card)) plays.push({ move: 'play', args: [card, 1] });
  }
  return plays;
}

const mayDraw = ({ hand, stack }) => stack.length > 0 && hand.length < 10;
const mayMix = ({ hand, stack }) => stack.length > 0 && hand.length >= 8;

function enumerate(G, ctx) {
  const player = G.players[ctx.currentPlayer];
  const moves = playsOf(player.hand, G.piles);
  if (mayDraw(player)) moves.push({ move: 'draw', args: [] });
  if (mayMix(player)) moves.push({ move: 'mix', args: [] });
  return moves.length > 0 ? moves : [{ move: 'pass', args: [] }];
}

function count(G, move) {
  G.passes = move === 'pass' ? G.passes + 1 : 0;
  G.idleTurns = move === 'play' ? 0 : G.idleTurns + 1;
  G.justMixed = move === 'mix';
}

const moves = {
  play({ G, playerID }, card, pile) {
    const { hand } = G.players[playerID];
    const held = hand.indexOf(card);
    if (held < 0 || !FITTING.get(G.piles[pile]?.at(-1))?.has(card)) return INVALID_MOVE;
    hand.splice(held, 1);
    G.piles[pile].push(card);
    count(G, 'play');
  },
  draw({ G, playerID }) {
    const player = G.players[playerID];
    if (!mayDraw(player)) return INVALID_MOVE;
    player.hand.push(player.stack.pop());
    count(G, 'draw');
  },
  mix({ G, playerID, random }) {
    const player = G.players[playerID];
    if (!mayMix(player)) return INVALID_MOVE;
    const cards = random.Shuffle([...player.stack, ...player.hand]);
    G.players[playerID] = { hand: cards.splice(-5), stack: cards };
    count(G, 'mix');
  },
  pass({ G, ctx }) {
    if (enumerate(G, ctx)[0].move !== 'pass') return INVALID_MOVE;
    count(G, 'pass');
  },
};

function endIf({ G }) {
  const scores = G.players.map(({ hand, stack }) => hand.length + stack.length);
  const isStuck = ({ hand, stack }) => playsOf([...hand, ...stack], G.piles).length === 0;
  if (scores.includes(0)) return { ending: 'shed', scores };
  if (G.passes >= 2) return { ending: 'passed', scores };
  if (G.justMixed && G.players.every(isStuck)) return { ending: 'blocked', scores };
  if (G.idleTurns >= 200) return { ending: 'stalled', scores };
}

export const upAndDown = {
  name: 'up-and-down',
  // It would keep every state of a turn, which a playout has no use for.
  disableUndo: true,
  setup({ random }) {
    const cards = random.Shuffle(DECK);
    const player = () => ({ hand: cards.splice(-5), stack: cards.splice(-20) });
    return {
      players: [player(), player()],
      piles: [cards.splice(-1), cards.splice(-1)],
      starter: random.Die(2) - 1,
      passes: 0,
      idleTurns: 0,
      justMixed: false,
    };
  },
  turn: {
    maxMoves: 1,
    order: { first: ({ G }) => G.starter, next: ({ ctx }) => 1 - ctx.playOrderPos },
  },
  moves,
  endIf,
  ai: { enumerate },
};
