import { call, type Site } from '@turnstone/client';
import { upAndDown } from '@turnstone/up-and-down';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '../../harness/server';
import { LeanClient } from '../../load/lean-client';
import { Match } from '../../load/match';
import { TurnstoneTables } from '../../load/turnstone';
import { history } from '../history';

export const SIZE = { players: 1000, games: 10_000 };
export const VETERAN = { name: 'Veteran', password: 'correct horse' };
/** The veteran has hosted this many of the games, and written as many messages. */
export const VETERANS_GAMES = 5000;
/** By then a finished game has been archived. */
const ARCHIVED_MS = 5000;

/** Every game gets the steps of the one that was really played. */
const STEPS = `
  INSERT INTO "Archive" SELECT id, block, steps FROM "Archive", "Table" WHERE id <> "tableId"`;

const veteransPast = (id: string) => `
  CREATE TEMPORARY TABLE own AS
  SELECT id, "hostId" AS was, "createdAt" AS at FROM "Table" WHERE rated LIMIT ${VETERANS_GAMES};
  UPDATE "Table" SET "hostId" = '${id}' FROM own WHERE "Table".id = own.id;
  UPDATE "Seat" SET "playerId" = '${id}' FROM own WHERE "tableId" = id AND index = 0;
  UPDATE "RatingChange" SET "playerId" = '${id}' FROM own WHERE "tableId" = id AND "playerId" = was;
  INSERT INTO "Message" (id, "tableId", "authorId", text, aside, at)
  SELECT id, id, '${id}', 'Good game', false, at FROM own`;

/** Gives a new site a long past. It restarts the server, and returns the veteran's session. */
export async function foundClub(server: Server): Promise<Site> {
  const { url, database } = server;
  const { token, user } = await call({ url }, 'POST /api/accounts', { body: VETERAN });
  const tables = new TurnstoneTables(url, { game: upAndDown, players: 2 }, LeanClient.arrive);
  const match = await Match.open(tables.openTable);
  while (!match.isOver) await match.move();
  match.close();
  await sleep(ARCHIVED_MS);

  await server.stop();
  const script = [history(SIZE), STEPS, veteransPast(user.id), 'ANALYZE', 'SELECT FROM "Archive"'];
  const archives = await database.query(script.join(';'));
  if (archives.length < SIZE.games) throw new Error('The games have no steps');
  // A real site has done this a little at a time, as its games were played.
  await database.query('VACUUM');
  await server.restart();
  return { url, token };
}
