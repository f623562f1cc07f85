import { isDeepStrictEqual } from 'node:util';

/** A round as its players saw it. Each of `scorers` won a game or had a bye. */
export interface PlayedRound {
  eventId: string;
  tableIds: string[];
  scorers: string[];
}

export interface StoredEvent {
  id: string;
  rounds: number;
  /** Of the tables that name this event. */
  tableIds: string[];
  /** By player, in the final standings. */
  points: Record<string, number> | null;
}

export const EVENTS_QUERY = `
  SELECT id, (SELECT count(*)::int FROM "Round" WHERE "eventId" = "Event".id) AS rounds,
    ARRAY(SELECT id FROM "Table" WHERE event->>'id' = "Event".id) AS "tableIds",
    (SELECT json_object_agg("playerId", standing->'points')
      FROM json_array_elements(standings) AS standing
      JOIN "Entrant" ON "eventId" = "Event".id AND number = (standing->>'entrant')::int) AS points
  FROM "Event"`;

/** Lists every round, table and point that was lost or doubled. */
export function auditEvents(played: PlayedRound[], stored: StoredEvent[]): string[] {
  const ids = new Set([...played.map(({ eventId }) => eventId), ...stored.map(({ id }) => id)]);
  return [...ids].flatMap((id) => {
    const event = stored.find((candidate) => candidate.id === id);
    const rounds = played.filter(({ eventId }) => eventId === id);
    return event ? faultsOf(event, rounds) : `Event ${id} is lost`;
  });
}

function faultsOf({ id, rounds, tableIds, points }: StoredEvent, played: PlayedRound[]): string[] {
  const seen = played.flatMap((round) => round.tableIds);
  const scorers = played.flatMap((round) => round.scorers);
  const wrong = [...new Set([...scorers, ...Object.keys(points ?? {})])].filter(
    (playerId) => points?.[playerId] !== scorers.filter((scorer) => scorer === playerId).length,
  );
  return [
    ...(rounds === played.length ? [] : [`Event ${id} has ${rounds} rounds, not ${played.length}`]),
    ...(isDeepStrictEqual(tableIds.toSorted(), seen.toSorted())
      ? []
      : [`Event ${id} has other tables than its players saw`]),
    ...wrong.map((playerId) => `Event ${id} has the wrong points for ${playerId}`),
  ];
}
