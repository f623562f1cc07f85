import {
  Evaluator,
  hasContact,
  Network,
  PHASES,
  playsOf,
  successor,
  trainedEvaluator,
  type Position,
} from '@turnstone/backgammon/training';
import { range, seededRandom } from '@turnstone/engine';
import { describeMachine, figure, table } from '../markdown';
import { plainKernels } from './plain-kernels';
import { playGame } from './self-play';

const ROUNDS = 5;

/** The trained networks, with no WebAssembly. */
export function plainEvaluator(): Evaluator {
  const plain = new Evaluator((shape) => new Network(shape, 0, plainKernels));
  for (const phase of PHASES) {
    plain.networks[phase].weights.set(trainedEvaluator().networks[phase].weights);
  }
  return plain;
}

/** For each turn of some games, where the plays of a throw lead. */
export function sampleTurns(games: number): Position[][] {
  const random = seededRandom(1);
  return range(games)
    .flatMap(() => playGame(trainedEvaluator(), random, 0))
    .map(({ position }) =>
      playsOf(position, random.below(6) + 1, random.below(6) + 1).map((play) =>
        successor(position, play),
      ),
    );
}

export function describeSpeed(): string {
  const turns = sampleTurns(40).map((turn) => turn.filter(hasContact));
  const apart = turns.flat().map((position) => [position]);
  const rows = Object.entries({
    'WebAssembly SIMD': trainedEvaluator(),
    JavaScript: plainEvaluator(),
  }).map(([name, evaluator]) => [
    name,
    ...[turns, apart].map((lots) => figure(rateOf(evaluator, lots))),
  ]);
  const headings = ['Evaluations a CPU second', 'Each from the play before', 'Each from nothing'];
  return `${table(headings, rows)}\n\n${describeMachine()}`;
}

/** The best of several rounds, since the first also compiles. */
function rateOf(evaluator: Evaluator, lots: Position[][]): number {
  const seconds = range(ROUNDS).map(() => {
    const started = process.cpuUsage();
    for (const lot of lots) {
      evaluator.clear();
      for (const position of lot) evaluator.evaluate(position);
    }
    return process.cpuUsage(started).user / 1e6;
  });
  return lots.flat().length / Math.min(...seconds);
}
