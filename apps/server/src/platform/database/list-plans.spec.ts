import { siteForTests } from '../../../test/site';
import { tally } from '../../../test/tally';

const site = siteForTests({ games: [tally] });
const run = async (script) =>
  (await site.database.connection.transaction((sql) => sql(script))).rows;

/** Of each kind of row. A page has 30 or 50, so a list that reads a tenth of these is scanning. */
const MANY = 10_000;
let reader;

/** A big club, in which the reader has a little of everything. */
const club = (readerId) => `
  CREATE TEMPORARY TABLE numbers ON COMMIT DROP AS
  SELECT n, 'p' || n AS player, 't' || n AS "table", timestamptz '2029-12-31' - n * interval '1 s' AS at,
    CASE WHEN n % 100 = 0 THEN '${readerId}' ELSE 'p' || n END AS someone
  FROM generate_series(1, ${MANY}) n;
  UPDATE "Player" SET "isAdmin" = true;
  INSERT INTO "Player" (id, name, "nameKey", email, "updatedAt", "bannedAt")
  SELECT player, player, player, player, at, CASE WHEN n % 3 = 0 THEN at END FROM numbers;
  -- Among fewer players and seats, PostgreSQL rightly finds a scan cheaper than a page of lookups.
  INSERT INTO "Player" (id, name, email, "updatedAt", "isAnonymous")
  SELECT 'g' || n, 'g' || n, 'g' || n, now(), true FROM generate_series(1, ${3 * MANY}) n;
  INSERT INTO "Rating" SELECT player, 'tally', 25, 3, n % 1000, 20, true FROM numbers;
  INSERT INTO "Table" (id, game, visibility, status, "hostId", clock, secret, seq, paused, "createdAt")
  SELECT "table", 'tally', 'public', status::"TableStatus", someone, '{"kind":"none"}', '', 0, n % 1000 = 2, at
  FROM numbers, LATERAL (SELECT (ARRAY['finished', 'open', 'playing', 'playing'])[1 + n % 4] AS status) AS its;
  INSERT INTO "Seat" ("tableId", index, "playerId", "endedAt", outcome)
  SELECT "table", 0, someone, CASE WHEN n % 4 = 0 THEN at END, CASE WHEN n % 4 = 0 THEN 'won'::"Outcome" END
  FROM numbers;
  INSERT INTO "Seat" ("tableId", index) SELECT "table", index FROM numbers, generate_series(1, 3) index;
  INSERT INTO "RatingChange" ("tableId", "playerId", game, points, change, at)
  SELECT "table", someone, 'tally', 1500, 0, at FROM numbers;
  INSERT INTO "Message" SELECT 'm' || n, null, player, 'Hello', false, at FROM numbers;
  INSERT INTO "Message" SELECT 'n' || n, 't1', player, 'Hello', false, at FROM numbers;
  INSERT INTO "Shun" SELECT someone, 'p' || (n % ${MANY} + 1), false FROM numbers;
  INSERT INTO "Follow" SELECT someone, 'g' || n FROM numbers;
  INSERT INTO "Notification" (id, "playerId", "tableId", kind, at)
  SELECT 'n' || n, someone, "table", 'turn', at FROM numbers;
  INSERT INTO "Report" (id, "reporterId", "accusedId", "accusedName", text, at)
  SELECT 'r' || n, player, player, player, 'Rude', at FROM numbers;
  INSERT INTO "Invite" SELECT 'i' || n, n, 1, at + interval '9 days' FROM numbers;
  ANALYZE`;

beforeAll(async () => {
  [reader] = await site.members('Reader');
  await run(club(reader.id));
});

/** PostgreSQL's own count of the rows that its scans have read. A session reports them as it ends. */
async function rowsRead() {
  if (site.storage.environment.DATABASE_URL) await (await site.storage.cutOff())();
  await run('SELECT pg_stat_force_next_flush()');
  const [{ count }] = await run(`SELECT (
    (SELECT sum(seq_tup_read) FROM pg_stat_user_tables) + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes)
  )::int AS count`);
  return count;
}

const halfway = Date.UTC(2029, 11, 31) - 500 * MANY;

it.each([
  ['GET /api/tables', {}],
  ['GET /api/tables', { after: `open.${halfway}.z` }],
  ['GET /api/tables', { after: `playing.${halfway}.z` }],
  ['GET /api/me/tables', {}],
  ['GET /api/chat', {}],
  ['GET /api/chat', { after: `${halfway}.z` }],
  ['GET /api/chat', { tableId: 't1' }],
  ['GET /api/leaderboards/:game', { game: 'tally' }],
  ['GET /api/leaderboards/:game', { game: 'tally', after: '500.z' }],
  ['GET /api/players/:player', { player: 'own' }],
  ['GET /api/players/:player/games', { player: 'own' }],
  ['GET /api/players/:player/games', { player: 'p4' }],
  ['GET /api/players', {}],
  ['GET /api/players', { after: 'p5' }],
  ['GET /api/players', { name: 'p77' }],
  ['GET /api/players', { name: 'nobody' }],
  ['GET /api/online', {}],
  ['GET /api/me/following', {}],
  ['GET /api/me/inbox', {}],
  ['GET /api/me/shunned', {}],
  ['GET /api/me/bots', {}],
  ['GET /api/admin/reports', {}],
  ['GET /api/admin/reports', { after: `${halfway}.z` }],
  ['GET /api/admin/players', {}],
  ['GET /api/admin/players', { name: 'p77' }],
  ['GET /api/admin/tables', {}],
  ['GET /api/admin/invites', {}],
])('%s %j reads about as many rows as it shows', async (route, params) => {
  const before = await rowsRead();

  await reader.call(route, { params: params.player === 'own' ? { player: reader.id } : params });

  const read = (await rowsRead()) - before;
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(MANY / 10);
});
