import { seededRandom, type Game, type Outcome, type Typed } from '@turnstone/engine';
import { MOST_DECISIONS, nextMove, setUp, type Plan } from './plan';
import { faultInEnding, faultInRanks } from './soundness';

export type Simulated = { decisions: number } & (
  { state: object; outcome: Outcome } | { failure: string }
);

/**
 * Plays one game in place, with only those checks of the conformance suite that are cheap enough to
 * make after each of a hundred million steps.
 */
export function simulateGame(game: Game, plan: Plan, hear: (event: Typed) => void): Simulated {
  const random = seededRandom(plan.seed);
  const table = { random, emit: hear, reveal: () => undefined };
  let decisions = 0;
  try {
    const state = setUp(game, plan, table);
    for (; decisions <= MOST_DECISIONS; decisions++) {
      const failure = game.audit?.(state) ?? faultInEnding(game, state, plan.seats.length);
      if (failure) return { decisions, failure };
      const outcome = game.outcome(state);
      if (outcome) {
        const fault = faultInRanks(game, plan, outcome);
        return fault ? { decisions, failure: fault } : { decisions, state, outcome };
      }

      const { seat, action } = nextMove(game, state, plan, random);
      game.apply(state, seat, action, table);
    }
    return { decisions, failure: 'the game does not end' };
  } catch (error) {
    return { decisions, failure: (error instanceof Error && error.stack) || String(error) };
  }
}
