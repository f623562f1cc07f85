export interface ClubSize {
  players: number;
  games: number;
}

export const HISTORY_GAME = 'up-and-down';

/** Rated games between members, a minute apart, with all that the lists read. They have no steps. */
export const history = ({ players, games }: ClubSize) => `
  INSERT INTO "Player" (id, name, "nameKey", email, "updatedAt")
  SELECT 'player-' || n, 'Player ' || n, 'player ' || n, n || '@players.invalid', now()
  FROM generate_series(1, ${players}) n;

  INSERT INTO "Rating" ("playerId", game, mu, sigma, points, games, established)
  SELECT 'player-' || n, '${HISTORY_GAME}', 25, 3, 1000 + n * 7919 % 1000, 20, n % 5 > 0
  FROM generate_series(1, ${players}) n;

  CREATE TEMPORARY TABLE played AS
  SELECT left(md5(n::text), 12) AS id, now() - n * interval '1 minute' AS at, seat,
    'player-' || (1 + (n + seat * (1 + n / ${players})) % ${players}) AS player
  FROM generate_series(1, ${games}) n, generate_series(0, 1) seat;

  INSERT INTO "Table" (id, game, visibility, status, "hostId", clock, rated, secret, seq, result, "createdAt")
  SELECT id, '${HISTORY_GAME}', 'public', 'finished', player, '{"kind":"none"}', true, id, 70,
    '{"kind":"ranked","by":"rules","standings":[{"rank":1,"score":0},{"rank":2,"score":4}]}', at
  FROM played WHERE seat = 0;

  INSERT INTO "Seat" ("tableId", index, "playerId", "endedAt", outcome)
  SELECT id, seat, player, at, (ARRAY['won', 'lost']::"Outcome"[])[seat + 1] FROM played;

  INSERT INTO "RatingChange" ("tableId", "playerId", game, points, change, at)
  SELECT id, player, '${HISTORY_GAME}', 1500, 10 - 20 * seat, at FROM played`;
