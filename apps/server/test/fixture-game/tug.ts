import { at, range, rankBy, unknownAction, type Game, type Sides } from '@turnstone/engine';

export interface State {
  sides: Sides;
  /** What each seat has pulled. */
  pulled: number[];
  turn: number;
  pullsLeft: number;
  /** What a side that pulls alone must reach. */
  weight: number;
}

export const heave = { type: 'heave' };
export const rest = { type: 'rest' };

const copy = (state: State): State => JSON.parse(JSON.stringify(state));
const toAct = ({ turn, pullsLeft }: State) => (pullsLeft > 0 ? [turn] : []);

function sidesAt(players: number, together: boolean): Sides {
  const seats = range(players);
  if (together || players === 1) return [seats];
  return [0, 1].map((side) => seats.filter((seat) => seat % 2 === side));
}

/**
 * Each seat in turn heaves or rests, and of the even and the odd seats those who heave more win.
 * Alone or `together`, the players must shift a weight, which takes every heave that they have.
 */
export const tug: Game<State> = {
  id: 'tug',
  stateVersion: 1,
  players: { min: 1, max: 4 },
  options: [
    { id: 'rounds', values: [1, 2], default: 1 },
    { id: 'together', values: [true, false], default: false },
  ],
  sides: (players, { together }) => sidesAt(players, together === true),

  setup: (players, _table, { rounds, together }) => ({
    sides: sidesAt(players, together === true),
    pulled: range(players).fill(0),
    turn: 0,
    pullsLeft: players * Number(rounds),
    weight: players * Number(rounds),
  }),
  clone: copy,
  toAct,
  actions: (state, seat) => (toAct(state).includes(seat) ? [heave, rest] : []),
  refusal: (_state, _seat, { type }) =>
    type === heave.type || type === rest.type ? undefined : unknownAction,
  apply(state, seat, { type }, table) {
    table.emit({ type, seat });
    if (type === heave.type) state.pulled[seat]++;
    state.turn = (seat + 1) % state.pulled.length;
    state.pullsLeft--;
  },
  view: copy,
  imagine: (view) => copy(view as State),
  outcome({ sides, pulled, pullsLeft, weight }) {
    if (pullsLeft > 0) return undefined;
    const scores = sides.map((side) => side.reduce((sum, seat) => sum + at(pulled, seat), 0));
    const hasFailed = sides.length === 1 && at(scores, 0) < weight;
    return hasFailed ? { kind: 'everybody-lost' } : rankBy('highest', scores, sides);
  },
  appeal:
    () =>
    ({ type }) =>
      Number(type === heave.type),
};
