import { at } from '@turnstone/engine';
import type { Color } from './colors';
import { ownsEffect } from './players';
import type { Place, Player } from './state';

/** The colour of each ring space, clockwise. */
// prettier-ignore
export const RING: readonly Color[] = [
  'red', 'blue', 'yellow', 'orange', 'blue', 'red', 'yellow', 'purple', 'yellow', 'blue', 'red',
  'black', 'orange', 'red', 'blue', 'yellow', 'green', 'blue', 'red', 'yellow', 'purple', 'green',
];

export const TOWER_COLOR: Color = 'white';

export function clockwiseFrom(index: number): number {
  return (index + 1) % RING.length;
}

/** The colour that a handler may take there. Nothing outside the Field. */
export function colorAt(place: Place): Color | undefined {
  if (place.at === 'ring') return at(RING, place.index);
  return place.at === 'tower' ? TOWER_COLOR : undefined;
}

/** Only a player's own handlers can be in their way. */
export function mayEnterRing(player: Player, index: number): boolean {
  let there = 0;
  for (const { place } of player.handlers) {
    if (place.at === 'ring' && place.index === index) there++;
  }
  return there === 0 || (there === 1 && ownsEffect(player, 'share-field-space'));
}
