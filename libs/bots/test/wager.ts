import { rankBy, unknownAction, type Game } from '@turnstone/engine';

/** By its name, the percentage of games that a bet wins, or that it loses for everybody. */
type Bets = Record<string, number | 'ruin'>;

interface State {
  result: 'won' | 'lost' | 'ruin' | null;
}

/** A game of one decision with known odds, and no evaluation. The first bet appeals most. */
export function wager(bets: Bets): Game<State> {
  const types = Object.keys(bets);
  const copy = (state: object) => ({ ...(state as State) });
  return {
    id: 'wager',
    stateVersion: 1,
    players: { min: 2, max: 2 },
    setup: () => ({ result: null }),
    clone: copy,
    view: copy,
    imagine: copy,
    toAct: ({ result }) => (result ? [] : [0]),
    actions: () => types.map((type) => ({ type })),
    refusal: () => unknownAction,
    apply(state, _seat, { type }, { random }) {
      const odds = bets[type];
      // Each bet has dice of its own, so that a search can't cancel the luck out.
      const rolls = types.map(() => random.below(100));
      if (odds === 'ruin') state.result = odds;
      else state.result = rolls[types.indexOf(type)] < odds ? 'won' : 'lost';
    },
    outcome({ result }) {
      if (result === 'ruin') return { kind: 'everybody-lost' };
      return result ? rankBy('highest', result === 'won' ? [1, 0] : [0, 1]) : undefined;
    },
    appeal: () => (action) => types.length - types.indexOf(action.type),
  };
}

export const OPEN: State = { result: null };
