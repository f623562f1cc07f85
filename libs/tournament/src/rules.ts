import type { Sides } from '@turnstone/contracts';
import { at } from '@turnstone/engine';
import type { Rules } from './tournament';

const seatCount = (layout: Sides): number => layout.flat().length;

function kindOf(layout: Sides): 'together' | 'singles' | 'pairs' | 'other' {
  if (layout.length === 1) return 'together';
  if (layout.every((side) => side.length === 1)) return 'singles';
  return layout.every((side) => side.length === 2) ? 'pairs' : 'other';
}

function wantedLayout({ layouts, tableSize }: Rules): Sides | undefined {
  return layouts.find((layout) => seatCount(layout) === tableSize);
}

/** The tables that may be used, smallest first: the organiser's, and smaller ones of its kind. */
export function usableLayouts(rules: Rules): Sides[] {
  const wanted = wantedLayout(rules);
  if (!wanted) throw new RangeError(flawIn(rules));
  return rules.layouts.filter(
    (layout) => seatCount(layout) <= rules.tableSize && kindOf(layout) === kindOf(wanted),
  );
}

/** How many competitors a table holds. */
export function capacityOf(rules: Rules, layout: Sides): number {
  return rules.partners === 'fixed' ? layout.length : seatCount(layout);
}

export function fullCapacity(rules: Rules): number {
  return capacityOf(rules, at(usableLayouts(rules).slice(-1), 0));
}

/** The smallest table that holds so many competitors. */
export function layoutFor(rules: Rules, competitors: number): Sides {
  return at(
    usableLayouts(rules).filter((layout) => capacityOf(rules, layout) >= competitors),
    0,
  );
}

/** How many it takes to start. */
export function fewestPlayers(rules: Rules): number {
  const smallest = seatCount(layoutFor(rules, 1));
  if (rules.format === 'swiss' && rules.spare === 'bots') return Math.min(2, smallest);
  // An odd one out has a bot for a partner.
  return rules.partners === 'fixed' ? smallest - 1 : smallest;
}

/** Why no tournament can be run by these rules, if none can. */
export function flawIn(rules: Rules): string | undefined {
  const { format, partners, tableSize, rounds } = rules;
  const layout = wantedLayout(rules);
  if (!layout) {
    const sizes = rules.layouts.map(seatCount).join(', ');
    return `This game has no table of ${tableSize}. Its tables seat ${sizes}.`;
  }
  const kind = kindOf(layout);
  if (kind === 'other') return 'An event needs sides of one player each, or of two each.';
  if (kind === 'pairs' && !partners) return 'This game needs fixed or changing partners.';
  if (kind !== 'pairs' && partners) return 'This game is not played by pairs of partners.';
  if (format === 'swiss') {
    const isCount = rounds === null || (Number.isInteger(rounds) && rounds >= 1);
    return isCount ? undefined : 'A Swiss event needs a whole number of rounds, at least one.';
  }
  if (partners === 'changing') return 'Only a Swiss event can change partners each round.';
  if (format === 'round-robin' && layout.length !== 2) {
    return 'A round robin needs two sides at a table: two players, or two pairs.';
  }
  if (kind === 'together') return 'A knockout needs rivals at a table, and this game has none.';
  return undefined;
}
