import type { Seat } from '@turnstone/engine';
import type { Color } from './colors';
import type { Decision } from './decision';
import type { DragonId } from './dragons';
import type { ChainFrame, RoundFrame } from './frames';
import type { Variant } from './options';
import type { Pile } from './pile';

/** An element on an egg. `as` is what it counts as in recipes: its `color`, unless it is a joker. */
export interface PlacedElement {
  readonly color: Color;
  readonly as: Color;
}

export interface Space {
  readonly color: Color;
  /** In the order in which they were placed. */
  elements: PlacedElement[];
}

export interface Egg {
  readonly kind: 'egg';
  readonly dragon: DragonId;
  readonly spaces: Space[];
}

/** What lies in one slot of the Hatching Ground. */
export type Slot =
  Egg | { readonly kind: 'wild'; readonly dragon: DragonId } | { readonly kind: 'empty' };

/** Where a handler stands. */
export type Place = Readonly<
  | { at: 'ready-room' }
  | { at: 'break-room' }
  | { at: 'tower' }
  | { at: 'ring'; index: number }
  | { at: 'egg'; slot: number }
  | { at: 'incubator'; dragon: DragonId }
>;

export interface Handler {
  /** Tells one player's handlers apart, so that a board can follow each as it moves. */
  readonly id: number;
  place: Place;
  /** Whether it has yet to move in this Move phase. False in the other phases. */
  mayMove: boolean;
}

export interface IncubatingEgg {
  readonly dragon: DragonId;
  /** The round in which it left the Hatching Ground. */
  readonly lifted: number;
  /** The round in which it hatches, unless the game ends first. */
  due: number;
}

export interface Player {
  /** Stored, and not yet placed. */
  elements: Pile;
  handlers: Handler[];
  /** Oldest first. */
  incubator: IncubatingEgg[];
  dragons: DragonId[];
  /** Dragons whose `choose-next-draws` or `skip-incubation` this player has yet to use. */
  boons: DragonId[];
  /** How many of the `CATCH_UPS` this player has reached. */
  catchUps: number;
}

export type Phase = 'draw' | 'move' | 'place' | 'hatch' | 'final-hatching';

/** Why a game ended. With `overrun`, every slot holds a wild dragon and everybody has lost. */
export type Ending = 'last-round' | 'no-eggs-left' | 'overrun';

/** All that is open information. States and views both have it, so queries take either. */
export interface Position {
  /** Counted from 1. */
  round: number;
  phase: Phase;
  leader: Seat;
  /** In seat order. */
  players: Player[];
  /** The Hatching Ground, in reading order. An index of it is a `slot`. */
  ground: Slot[];
  bag: Pile;
  /** How many rounds longer the eggs lifted in this round incubate. */
  delay: number;
  /** The card in the deck that `swarm` has marked. */
  swarm: DragonId | null;
  /** Cards that take no part, because the game was set up with a short deck. */
  leftOut: DragonId[];
  /** Who must decide what. Null exactly when the game is over. */
  decision: Decision | null;
  /** What is left of the hatchings and effects under way. The last frame is next. */
  chain: ChainFrame[];
  /** What is left of the round, once the chain has settled. The last frame is next. */
  agenda: RoundFrame[];
  ending: Ending | null;
  /** Absent in a game with the default options. */
  variant?: Variant;
}

export interface State extends Position {
  /** The last card is the top one. */
  deck: DragonId[];
}

export interface View extends Position {
  deckSize: number;
  /** The top of the deck, top card first, while the viewer is reordering it. Otherwise empty. */
  peek: DragonId[];
}
