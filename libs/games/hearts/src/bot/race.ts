import type { Code } from '@turnstone/cards/bot';
import { at, type SearchBudget } from '@turnstone/engine';
import type { Position } from './position';

/** Something that the seat could do now. */
export interface Plan {
  /** A card to play, or the cards still to pass. */
  cards: Code[];
  shoots: boolean;
  /** How many points the policy expects of it. Only the gaps between plans matter. */
  promise: number;
}

/** Tries plans out in one world after another. */
export interface Trial {
  plans: Plan[];
  nextWorld(): Position;
  /** Begins a plan in a copy of a world. */
  begin(plan: Plan, position: Position): void;
}

/** A plan's `promise` counts as much as its results in this many worlds. */
const PROMISE_WORLDS = 12;

/**
 * Sequential halving: every plan meets the same worlds, and the worse half leaves after each heat.
 * `lap` gives the worth of each of the plans in a fresh world.
 */
export function race(plans: Plan[], lap: (plans: Plan[]) => number[], budget: SearchBudget): Plan {
  let field = plans.map((plan) => ({ plan, sum: plan.promise * PROMISE_WORLDS }));

  // The race is for the next card, so it is over once all the plans left begin with the same.
  const isOpen = () => field.some(({ plan }) => plan.cards[0] !== at(field, 0).plan.cards[0]);
  while (isOpen()) {
    const runners = field.map(({ plan }) => plan);
    const runLap = () => lap(runners).forEach((worth, index) => (at(field, index).sum += worth));
    // The first lap of all takes long, as it has to find the worlds.
    if (budget.spent < 1) runLap();
    const { spent } = budget;
    const end = spent + (1 - spent) / Math.ceil(Math.log2(field.length));
    while (budget.spent < Math.min(end, 1)) runLap();
    field = field.sort((one, other) => other.sum - one.sum).slice(0, Math.ceil(field.length / 2));
  }
  return at(field, 0).plan;
}
