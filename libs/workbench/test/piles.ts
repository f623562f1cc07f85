import { rankBy } from '@turnstone/engine';

/** Players in turn add 1 or 2 and a secret die to their pile, for as many turns as the option says. */
export const piles = {
  id: 'piles',
  stateVersion: 1,
  players: { min: 2, max: 3 },
  options: [{ id: 'turns', values: [4, 6], default: 4 }],
  setup: (players, _, { turns }) => ({ piles: Array(players).fill(0), left: turns }),
  clone: ({ piles, left }) => ({ piles: [...piles], left }),
  toAct: ({ piles, left }) => (left > 0 ? [left % piles.length] : []),
  actions: () => [1, 2].map((count) => ({ type: 'add', count })),
  refusal: () => ({ message: 'add one or two' }),
  apply(state, seat, { count }, table) {
    state.piles[seat] += count + 10 * table.random.below(6);
    state.left--;
    table.emit({ type: 'rolled', pile: state.piles[seat] }, { only: seat });
  },
  view: (state) => piles.clone(state),
  imagine: (view) => piles.clone(view),
  outcome: ({ piles, left }) => (left > 0 ? undefined : rankBy('highest', piles)),
  appeal: () => (action) => action.count,
};
