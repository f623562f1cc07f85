// What the trainer in tools/ needs, as @turnstone/backgammon/training.
export { POSITION_SIZE, positionOf, type Position } from '../plays';
export { ENDS, expectedPoints, noChances, type Chances } from './chances';
export { Evaluator, PHASES } from './network/evaluator';
export type { Kernels } from './network/kernels';
export { FLOAT, Network } from './network/network';
export { trainedEvaluator } from './network/trained';
export { hasContact, pointsLost } from './position';
export { playsOf, successor } from './successors';
