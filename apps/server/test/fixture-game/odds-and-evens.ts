import {
  at,
  illegalArgument,
  pick,
  rankBy,
  unknownAction,
  type Game,
  type Seat,
} from '@turnstone/engine';

export const FINGERS = [1, 2] as const;
export type Fingers = (typeof FINGERS)[number];

export interface State {
  /** In seat order. Null until that seat has chosen. */
  hands: (Fingers | null)[];
}

export interface View {
  hands: (Fingers | 'hidden' | null)[];
}

export type Action = { type: 'choose'; fingers: Fingers };

export type Event =
  /** Only the chooser hears `fingers`. */
  { type: 'chose'; seat: Seat; fingers?: Fingers } | { type: 'shown'; hands: State['hands'] };

export function toAct({ hands }: State): Seat[] {
  return hands.flatMap((hand, seat) => (hand === null ? [seat] : []));
}

const isOver = (state: State) => toAct(state).length === 0;

/**
 * Both players choose one finger or two, at the same time and in secret. Seat 0 wins if the sum is
 * even, and seat 1 if it is odd.
 */
export const oddsAndEvens: Game<State, Action, View, Event> = {
  id: 'odds-and-evens',
  stateVersion: 1,
  players: { min: 2, max: 2 },

  setup: () => ({ hands: [null, null] }),
  clone: ({ hands }) => ({ hands: [...hands] }),
  toAct,

  actions: (state, seat) =>
    toAct(state).includes(seat) ? FINGERS.map((fingers) => ({ type: 'choose', fingers })) : [],

  refusal(_state, _seat, { type, fingers }) {
    if (type !== 'choose') return unknownAction;
    if (FINGERS.some((allowed) => allowed === fingers)) return undefined;
    return illegalArgument('no-such-fingers', 'choose one finger or two');
  },

  apply(state, seat, { fingers }, table) {
    state.hands[seat] = fingers;
    table.emit({ type: 'chose', seat, fingers }, { only: seat });
    table.emit({ type: 'chose', seat }, { except: seat });
    if (!isOver(state)) return;
    table.reveal();
    table.emit({ type: 'shown', hands: [...state.hands] });
  },

  view: (state, viewer) => ({
    hands: state.hands.map((hand, seat) =>
      hand === null || seat === viewer || isOver(state) ? hand : 'hidden',
    ),
  }),

  imagine: ({ hands }, random) => ({
    hands: hands.map((hand) => (hand === 'hidden' ? pick(FINGERS, random) : hand)),
  }),

  outcome(state) {
    if (!isOver(state)) return undefined;
    const isEven = at(state.hands, 0) === at(state.hands, 1);
    return rankBy('highest', isEven ? [1, 0] : [0, 1]);
  },

  // No choice is better than the other, so a bot tosses a coin.
  appeal: () => () => 0,
};
