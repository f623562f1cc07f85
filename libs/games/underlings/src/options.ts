import type { Option, Options } from '@turnstone/engine';

export const OPTIONS: readonly Option[] = [
  { id: 'length', values: ['full', 'short'], default: 'full' },
  { id: 'balanceBonus', values: [true, false], default: true },
];

/** How a game departs from the rule book. */
export interface Variant {
  /** It has two thirds of the rounds. */
  readonly short: boolean;
  readonly balanceBonus: boolean;
}

/** Nothing for a game by the rule book. */
export function variantOf({ length, balanceBonus }: Options): Variant | undefined {
  const variant = { short: length === 'short', balanceBonus: balanceBonus !== false };
  return variant.short || !variant.balanceBonus ? variant : undefined;
}
