import type { ClubEvent } from '@turnstone/contracts';
import { stringify } from 'csv-stringify/sync';

const rounded = (points: number) => Number(points.toFixed(3));

/** A row for each player, with their points in each round. No spreadsheet takes a name for a formula. */
export function standingsCsv({ standings, entrants, tieBreaks, rounds }: ClubEvent): string {
  const names = new Map(entrants.map(({ playerId, player }) => [playerId, player?.name]));
  const pointsByRound = rounds.map(
    ({ tables, byes }) =>
      new Map<string | null, number | undefined>([
        ...byes.map((playerId) => [playerId, 1] as const),
        ...tables.flatMap(({ seats, result }) =>
          seats.map((playerId, seat) => [playerId, result?.points[seat]] as const),
        ),
      ]),
  );
  const header = [
    'rank',
    'name',
    'points',
    ...tieBreaks,
    ...rounds.map((_, n) => `round ${n + 1}`),
  ];
  const rows = standings.map(({ playerId, rank, points, tieBreaks }) => [
    rank,
    names.get(playerId) ?? 'Anonymous',
    ...[points, ...tieBreaks, ...pointsByRound.map((round) => round.get(playerId))].map(
      (value) => value && rounded(value),
    ),
  ]);
  return stringify([header, ...rows], {
    // Without the mark, Excel reads the file in its own code page.
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
