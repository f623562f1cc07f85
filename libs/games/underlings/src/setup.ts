import { range, shuffle, type Options, type Seat } from '@turnstone/engine';
import { fullBag } from './bag';
import { fillEmptySlots } from './deck';
import { DRAGONS, type DragonId } from './dragons';
import type { RuleContext } from './events';
import { advance } from './flow';
import { variantOf } from './options';
import { emptyPile } from './pile';
import { startRound } from './round';
import type { Player, State } from './state';
import { MIN_HANDLERS, tableSizeFor } from './table-size';

/** What a tutorial or a test may fix, where a real game leaves it to chance. */
export interface Arrangement {
  /** In the order in which the cards are dealt. Cards that it lacks take no part in the game. */
  deck?: readonly DragonId[];
  leader?: Seat;
  options?: Options;
}

const EVERY_CARD = DRAGONS.map(({ id }) => id);

/** Lays out a game, and plays it up to the first decision. */
export function setUp(players: number, table: RuleContext, arrangement: Arrangement = {}): State {
  table.reveal();
  const { deck: given, leader = table.random.below(players) } = arrangement;
  const deck = given?.toReversed() ?? shuffle([...EVERY_CARD], table.random);
  const leftOut = given ? EVERY_CARD.filter((id) => !given.includes(id)) : [];
  if (deck.length + leftOut.length !== EVERY_CARD.length) {
    throw new RangeError('A deck is made of different dragons');
  }
  if (!range(players).includes(leader)) throw new RangeError(`There is no seat ${leader}`);

  const { columns, rows } = tableSizeFor(players);
  const state: State = {
    round: 1,
    phase: 'draw',
    leader,
    players: range(players).map(newPlayer),
    ground: range(columns * rows).map(() => ({ kind: 'empty' })),
    bag: fullBag(),
    delay: 0,
    swarm: null,
    leftOut,
    decision: null,
    chain: [],
    agenda: [],
    ending: null,
    deck,
  };
  const variant = variantOf(arrangement.options ?? {});
  if (variant) state.variant = variant;
  fillEmptySlots(state, table);
  startRound(state, table);
  advance(state, table);
  return state;
}

function newPlayer(): Player {
  return {
    elements: emptyPile(),
    handlers: range(MIN_HANDLERS).map((id) => ({
      id,
      place: { at: 'ready-room' },
      mayMove: false,
    })),
    incubator: [],
    dragons: [],
    boons: [],
    catchUps: 0,
  };
}
