export { REDIS, Redis } from './redis';
export type { SharedRooms } from './rooms';
