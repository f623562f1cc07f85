export { explain, logFailure } from './explain';
export { ignoring } from './ignoring';
export { parse, parsed } from './parsed';
export { ProblemFilter } from './problem.filter';
