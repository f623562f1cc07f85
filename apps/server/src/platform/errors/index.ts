export { explain, logFailure } from './explain';
export { parse, parsed } from './parsed';
export { ProblemFilter } from './problem.filter';
