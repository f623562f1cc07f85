export { RateLimits, type Rate } from './rate-limits';
export { ReadQueue } from './read-queue';
