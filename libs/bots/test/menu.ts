import { rankBy, unknownAction, type Best, type Game, type Sides } from '@turnstone/engine';

/** By its name, the points that a dish gives to each seat. */
type Dishes = Record<string, number[]>;

interface State {
  hands: null[];
  chosen: string | null;
}

interface Table {
  sides: Sides;
  best?: Best;
  /** The score that a side which plays alone must reach. */
  goal?: number;
  /** Never ends, so that a search must go by its forecast. */
  endless?: boolean;
}

/** Seat 0 chooses for the table, and the first dish appeals most. A side adds up its seats' points. */
export function menu(dishes: Dishes, { sides, best = 'highest', goal, endless }: Table) {
  const types = Object.keys(dishes);
  const players = sides.flat().length;
  const copy = (state: object) => ({ ...(state as State) });
  const scoreOf = (side: number[], chosen: string) =>
    side.reduce((sum, seat) => sum + dishes[chosen][seat], 0);

  const game: Game<State> = {
    id: 'menu',
    stateVersion: 1,
    players: { min: players, max: players },
    best,
    sides: () => sides,
    setup: () => ({ hands: new Array(players).fill(null), chosen: null }),
    clone: copy,
    view: copy,
    imagine: copy,
    toAct: ({ chosen }) => (chosen && !endless ? [] : [0]),
    actions: () => types.map((type) => ({ type })),
    refusal: () => unknownAction,
    apply: (state, _seat, { type }) => void (state.chosen = type),
    outcome({ chosen }) {
      if (!chosen || endless) return undefined;
      const scores = sides.map((side) => scoreOf(side, chosen));
      return scores[0] < goal ? { kind: 'everybody-lost' } : rankBy(best, scores, sides);
    },
    appeal: () => (action) => types.length - types.indexOf(action.type),
    evaluation: {
      horizon: 1,
      stage: ({ chosen }) => (chosen ? 1 : 0),
      forecast: ({ hands, chosen }) => ({
        scores: hands.map((_, seat) =>
          scoreOf(
            sides.find((side) => side.includes(seat)),
            chosen,
          ),
        ),
        spread: 5,
      }),
    },
  };
  return { game, state: game.setup() };
}
