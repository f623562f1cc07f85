import type { Color } from './colors';
import cards from './dragons.json' with { type: 'json' };
import type { DomesticEffect, WildEffect } from './effects/effect';

/** Names one of the 90 cards, such as `sky-whelp`. Some cards share a name, but none an id. */
export type DragonId = string;

export type Family =
  | 'monochromatic'
  | 'complementary'
  | 'triadic'
  | 'tetradic'
  | 'tertiary'
  | 'harmonic'
  | 'legendary';

export type Temperature = 'warm' | 'cool' | 'neutral';

/** A card: an egg until it hatches, and a dragon from then on. */
export interface Dragon {
  readonly id: DragonId;
  readonly name: string;
  readonly family: Family;
  readonly points: number;
  readonly temperature: Temperature;
  /** The colour of each space of its egg. */
  readonly spaces: readonly Color[];
  /** What happens, in order, when it hatches for a player. */
  readonly domestic: readonly DomesticEffect[];
  /** What happens, in order, when it hatches unclaimed. */
  readonly wild: readonly WildEffect[];
}

// The compiler reads every word of a JSON file as `string`, so the tests check the vocabulary.
export const DRAGONS = cards as readonly Dragon[];

const BY_ID = new Map(DRAGONS.map((dragon) => [dragon.id, dragon]));

export function isDragonId(value: unknown): value is DragonId {
  return typeof value === 'string' && BY_ID.has(value);
}

/** Throws if there is no such card. */
export function dragonOf(id: DragonId): Dragon {
  const dragon = BY_ID.get(id);
  if (!dragon) throw new RangeError(`There is no dragon called ${id}`);
  return dragon;
}

/** How many handlers a dragon brings as it hatches, where there is room for them. */
export function handlersFrom(dragon: DragonId): number {
  return dragonOf(dragon).domestic.find((effect) => effect.kind === 'gain-handlers')?.count ?? 0;
}
