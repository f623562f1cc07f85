export { REDIS, Redis } from './redis';
