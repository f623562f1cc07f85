import { UPKEEP_AFTER_BYTES } from '../src/platform/database/embedded/upkeep';

/** Logs as much as a busy site does between two upkeeps, and stores nothing. */
export const fillTheLog = (database) =>
  database.connection.transaction((sql) =>
    sql(`SELECT pg_logical_emit_message(true, 'filler', repeat('x', ${UPKEEP_AFTER_BYTES}))`),
  );
