import { range, type Seat } from '@turnstone/engine';
import { COLORS, DRAGONS, dragonOf, tableSizeFor } from '../src';
import type {
  Color,
  DragonId,
  Egg,
  Phase,
  Pile,
  Place,
  PlacedElement,
  Player,
  Slot,
  State,
} from '../src';

export interface PlayerSituation {
  elements?: Color[];
  /** Filled up to two with handlers in the Ready Room. An incubated egg is due in this round. */
  handlers?: Place[];
  dragons?: DragonId[];
  boons?: DragonId[];
  catchUps?: number;
}

/** What matters to a test. The rest of the position is as plain as can be. */
export interface Situation {
  /** Two, unless `players` has more. The Hatching Ground is then 3 × 2. */
  seats?: number;
  players?: PlayerSituation[];
  /** An id stands for an empty egg. Slots that aren't named are empty. */
  ground?: Record<number, Slot | DragonId>;
  /** Top card first. By default, big eggs that no test depends on. */
  deck?: DragonId[];
  /** All that the bag holds. By default, every element that is nowhere else. */
  bag?: Color[];
  swarm?: DragonId;
  round?: number;
  leader?: Seat;
  seed?: number;
}

// prettier-ignore
export const LETTERS: Record<string, Color> = {
  r: 'red', y: 'yellow', b: 'blue', o: 'orange', g: 'green', p: 'purple', k: 'black', w: 'white',
};

/** Colours by their initials, with `k` for black. */
export const colors = (letters: string): Color[] => [...letters].map((letter) => LETTERS[letter]);

export const READY: Place = { at: 'ready-room' };
export const BREAK: Place = { at: 'break-room' };
export const TOWER: Place = { at: 'tower' };
export const onRing = (index: number): Place => ({ at: 'ring', index });
export const onEgg = (slot: number): Place => ({ at: 'egg', slot });
export const incubating = (dragon: DragonId): Place => ({ at: 'incubator', dragon });

export const wild = (dragon: DragonId): Slot => ({ kind: 'wild', dragon });

/** An egg with what lies on its first spaces. */
export function egg(dragon: DragonId, ...contents: (Color | PlacedElement)[][]): Egg {
  const spaces = dragonOf(dragon).spaces.map((color, space) => ({
    color,
    elements: (contents[space] ?? []).map((element) =>
      typeof element === 'string' ? { color: element, as: element } : element,
    ),
  }));
  return { kind: 'egg', dragon, spaces };
}

export const completeEgg = (dragon: DragonId): Egg =>
  egg(dragon, ...dragonOf(dragon).spaces.map((color) => [color]));

/** An egg that lacks only the element of its first space. */
export const almostComplete = (dragon: DragonId): Egg =>
  egg(
    dragon,
    [],
    ...dragonOf(dragon)
      .spaces.map((color) => [color])
      .slice(1),
  );

// prettier-ignore
export const FULL_BAG: Pile = {
  red: 20, yellow: 20, blue: 20, orange: 10, green: 10, purple: 10, black: 5, white: 5,
};

export function pileOf(colors: Color[]): Pile {
  const counts = COLORS.map((color) => [color, colors.filter((other) => other === color).length]);
  return Object.fromEntries(counts);
}

export function listOf(pile: Pile): Color[] {
  return COLORS.flatMap((color) => range(pile[color]).map(() => color));
}

/** The elements that are stored or lie on eggs. */
export function elementsInPlay({ players, ground }: Pick<State, 'players' | 'ground'>): Color[] {
  const spaces = ground.flatMap((slot) => (slot.kind === 'egg' ? slot.spaces : []));
  return [
    ...players.flatMap(({ elements }) => listOf(elements)),
    ...spaces.flatMap(({ elements }) => elements.map(({ color }) => color)),
  ];
}

export function cardsInPlay({ players, ground }: Pick<State, 'players' | 'ground'>): DragonId[] {
  return [
    ...ground.flatMap((slot) => (slot.kind === 'empty' ? [] : [slot.dragon])),
    ...players.flatMap(({ dragons, incubator }) => [...dragons, ...incubator.map((e) => e.dragon)]),
  ];
}

/** The state just before `phase` starts, with nothing on its agenda. */
export function stateOf(situation: Situation, phase: Phase): State {
  const { round = 5, leader = 0, swarm = null } = situation;
  const seats = situation.seats ?? Math.max(2, situation.players?.length ?? 0);
  const { columns, rows } = tableSizeFor(seats);
  const players = range(seats).map((seat) => playerOf(situation.players?.[seat] ?? {}, round));
  const ground = range(columns * rows).map((slot): Slot => {
    const card = situation.ground?.[slot] ?? { kind: 'empty' };
    return typeof card === 'string' ? egg(card) : card;
  });

  const inPlay = cardsInPlay({ players, ground });
  const spare = DRAGONS.map(({ id }) => id).filter((id) => !inPlay.includes(id));
  const deck = situation.deck?.toReversed() ?? spare.filter((id) => id.includes('-wyrm'));
  const leftOut = spare.filter((id) => !deck.includes(id));

  const bag = situation.bag ? pileOf(situation.bag) : { ...FULL_BAG };
  if (!situation.bag) for (const color of elementsInPlay({ players, ground })) bag[color]--;

  const progress = { delay: 0, decision: null, chain: [], agenda: [], ending: null };
  const state = { round, phase, leader, players, ground, bag, swarm, deck, leftOut, ...progress };
  // A copy, so that tests can share the parts of a situation.
  return JSON.parse(JSON.stringify(state));
}

function playerOf(player: PlayerSituation, round: number): Player {
  const { elements = [], handlers = [], dragons = [], boons = [], catchUps = 0 } = player;
  const places = range(Math.max(2, handlers.length)).map((id) => handlers[id] ?? READY);
  return {
    elements: pileOf(elements),
    handlers: places.map((place, id) => ({ id, place, mayMove: false })),
    incubator: places.flatMap((place) =>
      place.at === 'incubator' ? [{ dragon: place.dragon, lifted: round - 1, due: round }] : [],
    ),
    dragons,
    boons,
    catchUps,
  };
}

/** Wild dragons in all of a two-player Hatching Ground but slot 0. */
export const CROWDED = {
  1: wild('sky-wyrm'),
  2: wild('void-wyrm'),
  3: wild('aeon-wyrm'),
  4: wild('blood-wyrm'),
  5: wild('water-wyrm'),
};
