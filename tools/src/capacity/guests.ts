import type { Site } from '@turnstone/client';
import type { Server } from '../harness/server';
import { signUp } from '../load/turnstone';

/** Whole rows are copied, so that only the columns that must differ are named. */
const copies = (count: number) => `
  WITH fresh AS (
    SELECT md5(gen_random_uuid()::text) AS id, md5(gen_random_uuid()::text) AS token
    FROM generate_series(1, ${count})
  ), players AS (
    INSERT INTO "Player"
    SELECT copy.* FROM "Player" model, fresh, jsonb_populate_record(model,
      jsonb_build_object('id', fresh.id, 'email', fresh.id || '@guests.invalid')) copy
  )
  INSERT INTO "Session"
  SELECT copy.* FROM "Session" model, fresh, jsonb_populate_record(model,
    jsonb_build_object('id', fresh.id, 'userId', fresh.id, 'token', fresh.token)) copy
  RETURNING token`;

/**
 * Signs the first guest of an empty site up, and copies them in the database: signing thousands up
 * would take minutes. It restarts the server, which the embedded database needs.
 */
export async function seedGuests(server: Server, count: number): Promise<Site[]> {
  const { url, database } = server;
  await signUp(url);
  await server.stop();
  const sessions = await database.query<{ token: string }>(copies(count));
  await server.restart();
  return sessions.map(({ token }) => ({ url, token }));
}
