import { at, type Seat } from '@turnstone/engine';
import type { Color } from './colors';
import { dragonOf, type DragonId } from './dragons';
import type { WildEffect } from './effects/effect';
import type { Pile } from './pile';
import { isEggComplete } from './recipes';
import type { Egg, Handler, PlacedElement, Position, Slot, Space, State } from './state';
import { tableSizeOf } from './table-size';

export interface EggInSlot {
  slot: number;
  egg: Egg;
}

export function newEgg(dragon: DragonId): Egg {
  const spaces = dragonOf(dragon).spaces.map((color): Space => ({ color, elements: [] }));
  return { kind: 'egg', dragon, spaces };
}

/** The egg in a slot that the rules know to hold one. */
export function eggAt(position: Position, slot: number): Egg {
  const card = at(position.ground, slot);
  if (card.kind !== 'egg') throw new RangeError(`There is no egg in slot ${slot}`);
  return card;
}

/** In reading order, like every list of slots. */
export function eggsOf(position: Position): EggInSlot[] {
  const eggs: EggInSlot[] = [];
  position.ground.forEach((egg, slot) => {
    if (egg.kind === 'egg') eggs.push({ slot, egg });
  });
  return eggs;
}

export function unclaimedEggs(position: Position): EggInSlot[] {
  const claimed = claimedSlots(position);
  return eggsOf(position).filter(({ slot }) => !claimed.includes(slot));
}

export function adjacentEggs(position: Position, slot: number): EggInSlot[] {
  const adjacent = adjacentSlots(position, slot);
  return eggsOf(position).filter((other) => adjacent.includes(other.slot));
}

/** Above, left, right and below, as far as the grid goes. */
export function adjacentSlots(position: Position, slot: number): number[] {
  const { columns } = tableSizeOf(position);
  const column = slot % columns;
  const left = column > 0 ? [slot - 1] : [];
  const right = column < columns - 1 ? [slot + 1] : [];
  return [slot - columns, ...left, ...right, slot + columns].filter(
    (other) => other in position.ground,
  );
}

/** The handler that stands on the egg in a slot, and whose it is. */
export function claimOn(
  position: Position,
  slot: number,
): { seat: Seat; handler: Handler } | undefined {
  for (const [seat, { handlers }] of position.players.entries()) {
    const handler = handlers.find(({ place }) => place.at === 'egg' && place.slot === slot);
    if (handler) return { seat, handler };
  }
  return undefined;
}

/** Who has claimed the egg in a slot. */
export function claimantOf(position: Position, slot: number): Seat | undefined {
  return claimOn(position, slot)?.seat;
}

/** The first complete egg that nobody has claimed, which is due to hatch wild. */
export function nextToHatchWild(position: Position): EggInSlot | undefined {
  return unclaimedEggs(position).find(({ egg }) => isEggComplete(egg));
}

/** A lasting wild effect holds for as long as its dragon is here, with nothing to keep in step. */
export function wildDragonWith(position: Position, kind: WildEffect['kind']): DragonId | undefined {
  for (const card of position.ground) {
    if (card.kind === 'wild' && dragonOf(card.dragon).wild.some((effect) => effect.kind === kind)) {
      return card.dragon;
    }
  }
  return undefined;
}

export function isOverrun(position: Position): boolean {
  return position.ground.every((card) => card.kind === 'wild');
}

/** Moves some of a space's elements to a pile, where a joker is its own colour again. */
export function removeElements(space: Space, leaving: readonly PlacedElement[], to: Pile): Color[] {
  space.elements = space.elements.filter((element) => !leaving.includes(element));
  const colors = leaving.map(({ color }) => color);
  for (const color of colors) to[color]++;
  return colors;
}

/** Puts something else in a slot. Any elements there go to the bag, and their colours are named. */
export function replaceCard(state: State, slot: number, replacement: Slot): Color[] {
  const card = at(state.ground, slot);
  const spaces = card.kind === 'egg' ? card.spaces : [];
  state.ground[slot] = replacement;
  return spaces.flatMap((space) => removeElements(space, space.elements, state.bag));
}

function claimedSlots(position: Position): number[] {
  const slots = [];
  for (const { handlers } of position.players) {
    for (const { place } of handlers) if (place.at === 'egg') slots.push(place.slot);
  }
  return slots;
}
