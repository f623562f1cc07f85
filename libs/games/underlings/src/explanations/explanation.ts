import type { Seat } from '@turnstone/engine';
import type { Color } from '../colors';
import type { DragonId } from '../dragons';

type About<Code extends string, More = unknown> = {
  code: Code;
  params: { dragon: DragonId } & More;
};

/** Why an action was worse than another. Each comment says what the played action does. */
export type Explanation =
  /** Hatches an egg wild, or doesn't where that would pay. */
  | About<'hatches-wild'>
  | About<'misses-wild-hatching'>
  /** Leaves an egg of the player's unfinished that could have been finished in this round. */
  | About<'delays-egg'>
  /** Leaves an egg of the player's `count` short of a colour that the better action secures. */
  | About<'leaves-short', { color: Color; count: number }>
  /** Puts an unclaimed egg within a rival's reach. */
  | About<'lets-rival-finish', { seat: Seat }>
  /** Brings a rival's egg closer to hatching, or fails to set it back. */
  | About<'helps-rival', { seat: Seat }>
  | About<'spares-rival', { seat: Seat }>
  /** Spends an element on an egg that is not the player's. */
  | About<'gives-element-away', { color: Color }>
  /** Doesn't put an element on the egg where it does most. */
  | About<'misses-placing', { color: Color }>
  /** Takes a handler off an egg, or leaves one on an egg that lacks `count` elements. */
  | About<'abandons-egg'>
  | About<'clings-to-egg', { count: number }>
  /** Claims an egg for which the player lacks `count` elements. */
  | About<'overreaches', { count: number }>
  /** The same, where `other` lacks `fewer`. */
  | About<'slower-egg', { count: number; other: DragonId; fewer: number }>
  /** Doesn't claim an egg that brings a handler, that a rival can finish, or that is worth `points`. */
  | About<'misses-handler'>
  | About<'leaves-egg-to-rival', { seat: Seat }>
  | About<'leaves-egg', { points: number }>
  /** Goes for `dragon`, where `other` is worth `points` more, in itself or with the balance bonus. */
  | About<'smaller-dragon', { other: DragonId; points: number }>
  | About<'upsets-balance', { other: DragonId; points: number }>
  /** Gives up `dragon`, where `other` is worth `points` less. */
  | About<'gives-more', { other: DragonId; points: number }>
  /** Uses up an element that was better kept. */
  | { code: 'spends-too-soon'; params: { color: Color } }
  /** Goes for a colour that no egg of the player's lacks. */
  | { code: 'needless-color'; params: { color: Color } }
  /** Forgoes a colour, of which the bag holds `count`. */
  | { code: 'forgoes-color'; params: { color: Color; count: number } }
  /** Leaves a handler in the Field, from where it can't claim an egg in the next round. */
  | { code: 'ties-up-handler' };
