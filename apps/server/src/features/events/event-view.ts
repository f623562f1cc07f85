import type { ClubEvent, EventRound, EventSummary, EventTable } from '@turnstone/contracts';
import {
  bracketAhead,
  plannedRounds,
  pointsAt,
  standingsOf,
  tieBreaksOf,
} from '@turnstone/tournament';
import { refOf, type asRef } from '../../accounts';
import type { Event, Prisma } from '../../platform/database';
import {
  endOf,
  fieldOf,
  isActive,
  isOnStandby,
  placesAt,
  tournamentOf,
  type EventColumns,
  type StoredEvent,
  type StoredPairing,
  type StoredRound,
} from './stored-event';
import { anyoneMayStartAt, deadlineOf, upcomingRounds } from './timetable';

export type ListedEvent = EventColumns<Omit<Event, 'standings'>> & {
  organiser: Prisma.PlayerGetPayload<typeof asRef> | null;
};

type IdOf = (entrant: number) => string;

const iso = (time: Date | number) => new Date(time).toISOString();
const isoOrNull = (time: Date | number | null) => (time === null ? null : iso(time));

export function summaryOf(
  event: ListedEvent,
  latest: Pick<StoredRound, 'number' | 'startedAt'> | undefined,
): EventSummary {
  const { id, name, game, options, clock, status, league, players, organiser, rules } = event;
  return {
    ...{ id, name, game, options, clock, status, league, players },
    round: latest?.number ?? 0,
    roundStartedAt: isoOrNull(latest?.startedAt ?? null),
    format: rules.format,
    tableSize: rules.tableSize,
    organiser: organiser && refOf(organiser),
    nextRoundAt: isoOrNull(event.nextRoundAt),
    createdAt: iso(event.createdAt),
    finishedAt: isoOrNull(event.finishedAt),
  };
}

/** Everybody sees the same. */
export function viewOf(event: StoredEvent, wallTimeOf: (siteTime: number) => number): ClubEvent {
  const { revision, rated, breakMinutes, roundMinutes, notice, rules } = event;
  // A round shows once all its tables can be visited.
  const rounds = event.rounds.filter(({ pairings }) => pairings.every(({ opened }) => opened));
  const tournament = tournamentOf({ ...event, rounds });
  const playerIds = new Map(event.entrants.map(({ number, playerId }) => [number, playerId]));
  const idOf: IdOf = (entrant) => playerIds.get(entrant) ?? `anonymous-${entrant}`;
  const planned = event.finishedAt ? rounds.length : plannedRounds(tournament);

  return {
    ...summaryOf(event, rounds.at(-1)),
    ...{ revision, rated, breakMinutes, roundMinutes, notice },
    partners: rules.partners,
    spare: rules.spare,
    startsAt: isoOrNull(event.league ? event.nextRoundAt : event.startsAt),
    plannedRounds: planned,
    upcoming: upcomingRounds(event, planned).map(({ round, startsAt, deadline }) => ({
      round,
      startsAt: iso(startsAt),
      deadline: iso(deadline),
    })),
    anyoneMayStartAt: isoOrNull(anyoneMayStartAt(event)),
    entrants: [...fieldOf(event), ...event.entrants.filter(isOnStandby)].map((entrant, seed) => {
      const { team = null, wish = null } = tournament.entrants[seed] ?? {};
      return {
        playerId: idOf(entrant.number),
        player: entrant.player && refOf(entrant.player),
        out: entrant.out ?? (isActive(entrant) ? null : 'left'),
        team,
        partnerId: wish === null ? null : idOf(wish),
      };
    }),
    rounds: rounds.map((round): EventRound => ({
      startedAt: iso(round.startedAt),
      deadline: isoOrNull(deadlineOf(event, round, wallTimeOf)),
      endedAt: isoOrNull(endOf(round)),
      tables: round.pairings.map((pairing) => tableOf(pairing, idOf)),
      byes: round.byes.map(idOf),
    })),
    ahead: event.finishedAt
      ? []
      : bracketAhead(tournament).map((tables) => tables.map((field) => field.map(idOf))),
    tieBreaks: tieBreaksOf(rules.format),
    standings: standingsOf(tournament).map(({ entrant, ...standing }) => ({
      playerId: idOf(entrant),
      ...standing,
    })),
  };
}

function tableOf(pairing: StoredPairing, idOf: IdOf): EventTable {
  const { tableId, seating, placing, correction } = pairing;
  const seats = seating.seats.map((entrant) => (entrant === null ? null : idOf(entrant)));
  const places = placesAt(pairing);
  return {
    id: tableId,
    players: seats.filter((id) => id !== null),
    seats,
    sides: seating.sides,
    result:
      placing && places
        ? {
            ...placing,
            places,
            points: pointsAt({ ...seating, places }),
            correction: correction && {
              was: placing.places,
              reason: correction.reason,
              at: correction.at,
            },
          }
        : null,
  };
}
