import type { Site } from '@turnstone/client';
import { at } from '@turnstone/engine';
import { makeSignature } from 'better-auth/crypto';
import type { Server } from '../harness/server';
import { signUp } from '../load/turnstone';

const SIGNING_SECRET = `SELECT value FROM "Secret" WHERE name = 'sessions'`;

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

export interface Guests {
  sites: Site[];
  /** What a guest's browser would send. Pages take no token. */
  cookieOf(guest: Site): Promise<string>;
}

/**
 * Signs the first guest of an empty site up, and copies them in the database: signing thousands up
 * would take minutes. It restarts the server, which the embedded database needs.
 */
export async function seedGuests(server: Server, count: number): Promise<Guests> {
  const { url, database } = server;
  await signUp(url);
  await server.stop();
  const sessions = await database.query<{ token: string }>(copies(count));
  const secrets = await database.query<{ value: string }>(SIGNING_SECRET);
  await server.restart();

  const sites = sessions.map(({ token }) => ({ url, token }));
  const cookieOf = async ({ token = '' }: Site) => {
    const signature = await makeSignature(token, at(secrets, 0).value);
    return `turnstone.session_token=${encodeURIComponent(`${token}.${signature}`)}`;
  };
  const inbox = await fetch(`${url}/api/me/inbox`, {
    headers: { cookie: await cookieOf(at(sites, 0)) },
  });
  if (!inbox.ok) throw new Error('The server does not take a guest’s cookie');
  return { sites, cookieOf };
}
