import {
  at,
  illegalArgument,
  pick,
  range,
  rankBy,
  shuffle,
  type Game,
  type Random,
  type Viewer,
} from '@turnstone/engine';

export interface State {
  hands: number[][];
  /** In order: a draw picks from it at random. */
  stock: number[];
  turnsTaken: number;
}

export interface View {
  viewer: Viewer;
  hand: number[];
  /** Both hands, once the game is over. */
  shown?: number[][];
  turnsTaken: number;
}

export type Action = { type: 'stand' } | { type: 'swap'; card: number };
export type Event = { type: 'stood' } | { type: 'swapped'; gave?: number; got?: number };

const CARDS = range(12);
const TURNS = 6;

const ascending = (cards: number[]) => cards.toSorted((one, other) => one - other);
const turnOf = ({ turnsTaken }: State) => (turnsTaken < TURNS ? [turnsTaken % 2] : []);
const sum = (cards: number[]) => cards.reduce((total, card) => total + card, 0);

/** Deals every card that is not in `known`, the hand of `viewer`. */
function deal(viewer: Viewer, known: number[], random: Random): Omit<State, 'turnsTaken'> {
  const cards = shuffle(
    CARDS.filter((card) => !known.includes(card)),
    random,
  );
  const hands = range(2).map((seat) => (seat === viewer ? [...known] : cards.splice(0, 2)));
  return { hands, stock: ascending(cards) };
}

function actions(state: State, seat: number): Action[] {
  if (!turnOf(state).includes(seat)) return [];
  const swaps = at(state.hands, seat).map((card): Action => ({ type: 'swap', card }));
  return [{ type: 'stand' }, ...swaps];
}

/** Each player holds two cards, and may secretly swap one with the stock. The higher sum wins. */
export const highHand: Game<State, Action, View, Event> = {
  id: 'high-hand',
  stateVersion: 1,
  players: { min: 2, max: 2 },
  setup: (_players, table) => ({ ...deal('spectator', [], table.random), turnsTaken: 0 }),
  clone: (state) => ({
    ...state,
    hands: state.hands.map((hand) => [...hand]),
    stock: [...state.stock],
  }),
  toAct: turnOf,
  actions,
  refusal(state, seat, { type, card }) {
    if (type === 'stand' || at(state.hands, seat).some((held) => held === card)) return undefined;
    return illegalArgument('not-in-hand', 'that card is not in your hand');
  },
  apply(state, seat, action, table) {
    state.turnsTaken++;
    // The scores show at the end.
    if (state.turnsTaken === TURNS) table.reveal();
    if (action.type === 'stand') return table.emit({ type: 'stood' });

    const hand = at(state.hands, seat);
    const [gave, got] = [action.card, pick(state.stock, table.random)];
    hand[hand.indexOf(gave)] = got;
    state.stock = ascending(state.stock.with(state.stock.indexOf(got), gave));
    table.reveal();
    table.emit({ type: 'swapped', gave, got }, { only: seat });
    table.emit({ type: 'swapped' }, { except: seat });
  },
  view: ({ hands, turnsTaken }, viewer) => ({
    viewer,
    hand: viewer === 'spectator' ? [] : [...at(hands, viewer)],
    turnsTaken,
    ...(turnsTaken === TURNS && { shown: hands.map((hand) => [...hand]) }),
  }),
  imagine({ viewer, hand, turnsTaken, shown }, random) {
    if (!shown) return { ...deal(viewer, hand, random), turnsTaken };
    const stock = CARDS.filter((card) => !shown.flat().includes(card));
    return { hands: shown.map((cards) => [...cards]), stock, turnsTaken };
  },
  outcome: ({ hands, turnsTaken }) =>
    turnsTaken === TURNS ? rankBy('highest', hands.map(sum)) : undefined,
  appeal: () => (action) => (action.type === 'swap' ? 5 - action.card : 0),
  audit: ({ hands, stock }) =>
    ascending([...hands.flat(), ...stock]).join() === CARDS.join() ? undefined : 'a card is amiss',
};

export function disguise(state: State, viewer: Viewer, random: Random): void {
  const known = viewer === 'spectator' ? [] : at(state.hands, viewer);
  Object.assign(state, deal(viewer, known, random));
}
