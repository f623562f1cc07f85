import type { Seat } from '@turnstone/engine';
import type { Color } from './colors';
import type { DragonId } from './dragons';
import type { Place } from './state';

/**
 * What a player can do. A handler is named by the fields of its `Place`, as in
 * `{ type: 'rest', at: 'ring', index: 4 }`, so two handlers in one place make one action.
 */
export type Action = Readonly<
  /** Takes an element of this colour from the bag. */
  | { type: 'take'; color: Color }
  | { type: 'draw-random' }
  /** These three move a handler out of the Ready Room. */
  | { type: 'enter-ring'; index: number }
  | { type: 'enter-tower' }
  | { type: 'claim'; slot: number }
  /** Leaves a handler where it is. The ring carries it one space clockwise. */
  | ({ type: 'stay' } & Place)
  /** Sends a handler from the ring or an egg to the Break Room. */
  | ({ type: 'rest' } & Place)
  /** Puts a stored element on a space. Only a joker that stands for another colour has `as`. */
  | { type: 'place'; slot: number; space: number; color: Color; as?: Color }
  /** Gives up this placing turn, and the player's others in this round. */
  | { type: 'pass' }
  /** Places or removes no more elements this turn, or declines an optional effect. */
  | { type: 'stop' }
  /** Takes an element off an egg. */
  | { type: 'remove'; slot: number; space: number; color: Color }
  | { type: 'choose-egg'; slot: number }
  | ({ type: 'choose-handler' } & Place)
  | { type: 'choose-rival'; seat: Seat }
  | { type: 'choose-dragon'; dragon: DragonId }
>;

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
