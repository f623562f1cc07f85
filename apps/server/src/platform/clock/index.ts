export { Clock } from './clock';
export { Sweeper } from './sweeper';
