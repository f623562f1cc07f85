export { batched, batchedInTurn, inOrderOf, shared } from './batching';
export type { Connection, Session, Sql } from './connection';
export { connect, Database, Duplicate, sqlIn, type Queries, type SqlTag } from './database';
export type { ApiToken, LostOutlet, Player, Prisma, Rating } from './generated/client';
export { HISTORY_TABLE, Migrations } from './migrations';
export { highestFirst, latestFirst } from './paging';
export { stillWith } from './relations';
export { moveIntoPlace, syncPath } from './sync-path';
export { BASELINE_WEBASSEMBLY } from './webassembly';
