import type { Assessment, Expert, Seat, Typed } from '@turnstone/engine';

/** One step of a finished game, for its expert. */
export interface StepToAnalyse {
  /** The spectator's views. For the set-up, both are from after it. */
  before: object;
  after: object;
  /** Those that a spectator heard. */
  events: Typed[];
  /** With its player's view from before it. */
  move?: { view: object; seat: Seat; played: Typed };
}

export interface AnalysedStep {
  /** These two are in seat order. */
  chances: number[];
  luck: number[];
  assessment?: Assessment;
}

export function analyseStep(expert: Expert, step: StepToAnalyse): AnalysedStep {
  const { before, after, events, move } = step;
  const assessment = move && expert.assess(move.view, move.seat, move.played);
  return {
    chances: expert.chances(after),
    luck: expert.luck(before, events),
    ...(assessment && { assessment }),
  };
}
