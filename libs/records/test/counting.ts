import { range, rankBy, unknownAction, type Game } from '@turnstone/engine';

interface State {
  scores: number[];
  turn: number | null;
}

const MOVES = ['count', 'roll', 'peek', 'pass', 'finish'];

/** A game with next to no rules. Only `pass` ends a turn, and only `finish` the game. */
export const counting: Game<State> = {
  id: 'counting',
  stateVersion: 1,
  players: { min: 2, max: 4 },
  setup: (players) => ({ scores: range(players).fill(0), turn: 0 }),
  clone: (state) => ({ ...state, scores: [...state.scores] }),
  view: (state) => counting.clone(state),
  imagine: (view) => counting.clone(view as State),
  toAct: ({ turn }) => (turn === null ? [] : [turn]),
  actions: () => MOVES.map((type) => ({ type })),
  refusal: () => unknownAction,
  apply(state, seat, { type }, table) {
    if (type === 'count') state.scores[seat]++;
    if (type === 'roll') state.scores[seat] += table.random.below(6);
    if (type === 'peek') table.reveal();
    if (type === 'pass') state.turn = (seat + 1) % state.scores.length;
    if (type === 'finish') state.turn = null;
  },
  outcome: ({ scores, turn }) => (turn === null ? rankBy('highest', scores) : undefined),
  appeal: () => (action) => Number(action.type === 'finish'),
};
