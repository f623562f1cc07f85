export { explain, logFailure } from './explain';
export { parsed } from './parsed';
export { ProblemFilter } from './problem.filter';
