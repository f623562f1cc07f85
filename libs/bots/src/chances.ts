import { range, type Game } from '@turnstone/engine';
import { playOut, worldOf } from './playout';
import { Budget, type Thought } from './thought';

/**
 * Each seat's chance of winning from a true state, secrets and all, so it is only for games that
 * are over. Ties are shared, and the sum is below 1 where everybody may lose. It is exact for a
 * finished state.
 */
export function winningChances(game: Game, state: object, { random, effort }: Thought): number[] {
  const budget = new Budget(effort);
  const sums: number[] = [];
  let playouts = 0;
  do {
    playOut(game, worldOf(state, random)).forEach(({ chance }, seat) => {
      sums[seat] = (sums[seat] ?? 0) + chance;
    });
    playouts++;
    budget.countPlayout();
  } while (budget.spent < 1 && !game.outcome(state));

  return sums.length > 0 ? sums.map((sum) => sum / playouts) : noChances(game, state);
}

/** An outcome in which everybody lost doesn't say how many played, so the list may be too long. */
function noChances(game: Game, state: object): number[] {
  return range(game.evaluation?.forecast(state).scores.length ?? game.players.max).fill(0);
}
