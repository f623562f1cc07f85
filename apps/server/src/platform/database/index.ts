export { batched, batchedInTurn, inOrderOf, shared } from './batching';
export type { Connection, Sql } from './connection';
export {
  connect,
  Database,
  Duplicate,
  sqlIn,
  type DataSettings,
  type NewBackend,
  type Queries,
  type SqlTag,
} from './database';
export { mustHaveRoom } from './disk-room';
export { dueBy, dueFrom } from './due';
export type {
  ApiToken,
  EmailAddress,
  Event,
  LostOutlet,
  Player,
  Prisma,
  Seat,
  Step,
  Table,
  Uptime,
} from './generated/client';
export { lockRows, lockSite } from './locks';
export { HISTORY_TABLE, Migrations } from './migrations';
export { createPacedFile } from './paced-file';
export { highestFirst, latestFirst } from './paging';
export { stillWith } from './relations';
export { selectDataSize } from './size.repository';
export { moveIntoPlace } from './sync-path';
export { BASELINE_WEBASSEMBLY } from './webassembly';
