import { Evaluator, PHASES } from './evaluator';
import weights from './weights.json' with { type: 'json' };

let evaluator: Evaluator | undefined;

/** With the weights that `npm run train` made. They are unpacked when they are first needed. */
export function trainedEvaluator(): Evaluator {
  if (evaluator) return evaluator;
  evaluator = new Evaluator();
  for (const phase of PHASES) evaluator.networks[phase].load(weights[phase]);
  return evaluator;
}
