import { at, type Seat } from '@turnstone/engine';
import type { Color } from './colors';
import type { Source, RuleContext } from './events';
import type { Pile } from './pile';
import { playerAt } from './players';
import type { State } from './state';

export function fullBag(): Pile {
  return { red: 20, yellow: 20, blue: 20, orange: 10, green: 10, purple: 10, black: 5, white: 5 };
}

/**
 * Gives a player one of the bag's elements of these colours, each as likely as any other, and says
 * whether there was one.
 */
export function drawFromBag(
  state: State,
  seat: Seat,
  colors: readonly Color[],
  source: Source,
  table: RuleContext,
): boolean {
  const counts = colors.map((color) => state.bag[color]);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) {
    table.emit({ type: 'nothing-drawn', seat, source });
    return false;
  }

  // With only one colour to be had, nothing is left to chance.
  const random = !counts.includes(total);
  if (random) table.reveal();
  let ticket = random ? table.random.below(total) : 0;
  const drawn = counts.findIndex((count) => (ticket -= count) < 0);
  const color = at(colors, drawn);

  state.bag[color]--;
  playerAt(state, seat).elements[color]++;
  table.emit({ type: 'element-drawn', seat, color, source, random });
  return true;
}
