import type { Game, Sides } from '@turnstone/engine';
import { playOut, worldOf } from './playout';
import { Budget, type Thought } from './thought';

/**
 * Each seat's chance of winning from a true state, secrets and all, so it is only for games that
 * are over. Partners have the same chance, ties are shared, and the sides' chances add up to less
 * than 1 where everybody may lose. It is exact for a finished state.
 */
export function winningChances(
  { game, state, sides }: { game: Game; state: object; sides: Sides },
  { random, effort }: Thought,
): number[] {
  const budget = new Budget(effort);
  const sums = sides.flat().fill(0);
  let playouts = 0;
  do {
    playOut({ game, sides }, worldOf(state, random)).forEach(({ chance }, seat) => {
      sums[seat] = (sums[seat] ?? 0) + chance;
    });
    playouts++;
    budget.countPlayout();
  } while (budget.spent < 1 && !game.outcome(state));

  return sums.map((sum) => sum / playouts);
}
