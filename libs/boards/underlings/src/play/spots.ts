import type { Seat } from '@turnstone/engine';
import type { Action, Color, DragonId, Place } from '@turnstone/underlings';

/** Names one thing on the table, so that clicks, marks and motion can all speak of it. */
export type Spot = string;

export const spots = {
  bag: 'bag',
  deck: 'deck',
  tower: 'tower',
  /** The button that passes, stops or declines. */
  decline: 'decline',
  /** The button that goes ahead with a wild hatching. */
  confirm: 'confirm',
  /** A button that plays one action. A stored action may have its fields in another order. */
  offer: (action: Action): Spot => `offer:${Object.entries(action).sort().join()}`,
  ring: (index: number): Spot => `ring:${index}`,
  slot: (slot: number): Spot => `slot:${slot}`,
  space: (slot: number, space: number): Spot => `space:${slot}:${space}`,
  /** The elements of one colour in the bag. */
  supply: (color: Color): Spot => `supply:${color}`,
  stored: (seat: Seat, color: Color): Spot => `stored:${seat}:${color}`,
  /** An answer to "which colour?", for a joker or an element in a mix. */
  color: (color: Color): Spot => `color:${color}`,
  player: (seat: Seat): Spot => `player:${seat}`,
  handler: (seat: Seat, id: number): Spot => `handler:${seat}:${id}`,
  /** A card outside the Hatching Ground. */
  dragon: (dragon: DragonId): Spot => `dragon:${dragon}`,
} as const;

export function spotOf(seat: Seat, place: Place): Spot {
  switch (place.at) {
    case 'ready-room':
    case 'break-room':
      return `${place.at}:${seat}`;
    case 'tower':
      return spots.tower;
    case 'ring':
      return spots.ring(place.index);
    case 'egg':
      return spots.slot(place.slot);
    case 'incubator':
      return spots.dragon(place.dragon);
  }
}

/** The word before the first colon, such as `ring`. */
export function kindOf(spot: Spot): string {
  return spot.replace(/:.*/, '');
}

/** A button says what it plays, so it plays that whatever is selected. */
export function isButton(spot: Spot): boolean {
  return spot === spots.decline || kindOf(spot) === 'offer';
}
