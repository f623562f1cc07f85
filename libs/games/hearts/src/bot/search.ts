import { cardAt } from '@turnstone/cards/bot';
import { at, seededRandom, type Random, type SearchBudget, type Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import type { View } from '../view';
import { winningChance } from './evaluation';
import { passTrial } from './pass-trial';
import { playTrial } from './play-trial';
import { factorsFor, Policy } from './policy';
import { Position } from './position';
import { race, type Plan } from './race';

/** How carelessly playouts are played, in points. */
const SLACK = 0.25;
/** What winning the game is worth, in points of a deal. It tells little until the end is near. */
const WIN = 30;

const factors = factorsFor(SLACK);

/**
 * Plays each plan out in many guesses at the hidden cards. Every seat in a playout sees only its own
 * hand, so the search never counts on knowing what it can't.
 */
export function search(view: View, seat: Seat, random: Random, budget: SearchBudget): Action {
  const isPassing = view.phase === 'passing';
  const trial = isPassing
    ? passTrial(view, seat, random, new Policy(factors, random))
    : playTrial(view, seat, random, budget);
  const policy = new Policy(factors, random);
  const position = new Position(view.options.jackOfDiamonds);

  function lap(plans: Plan[]): number[] {
    const world = trial.nextWorld();
    const luck = random.below(2 ** 30);
    return plans.map((plan) => {
      trial.begin(plan, position.copy(world));
      policy.random = seededRandom(luck);
      policy.finish(position);
      budget.countPlayout();
      const totals = view.totals.map((total, other) => total + position.scoreOf(other));
      return position.marginOf(seat) + WIN * winningChance(totals, seat, view.options.target);
    });
  }

  const { cards } = race(trial.plans, lap, budget);
  return { type: isPassing ? 'pass' : 'play', card: cardAt(at(cards, 0)) };
}
