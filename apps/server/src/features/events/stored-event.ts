import {
  notFound,
  type Clock,
  type Entrant,
  type EventTable,
  type League,
  type Options,
} from '@turnstone/contracts';
import type { Pairing, Places, Rules, Seating, Tournament } from '@turnstone/tournament';
import { asRef } from '../../accounts';
import type { Prisma, Queries } from '../../platform/database';

/** How a game placed its seats. */
export type Placing = Pick<NonNullable<EventTable['result']>, 'places' | 'ending' | 'forfeits'>;

export type StoredCorrection = { places: Places; reason: string; at: string };

const person = { select: { ...asRef.select, bannedAt: true } } as const;

const parts = {
  organiser: person,
  rounds: { orderBy: { number: 'asc' }, include: { pairings: { orderBy: { index: 'asc' } } } },
  entrants: { orderBy: { number: 'asc' }, include: { player: person } },
} as const satisfies Prisma.EventInclude;

type Row = Prisma.EventGetPayload<{ include: typeof parts }>;

/** A row with the types of its JSON and text columns. */
type Typed<Columns, Types> = Omit<Columns, keyof Types> & Types;

export type EventColumns<Columns> = Typed<
  Columns,
  { options: Options; clock: Clock; rules: Rules; league: League | null }
>;

export type StoredPairing = Typed<
  Row['rounds'][number]['pairings'][number],
  { seating: Seating; placing: Placing | null; correction: StoredCorrection | null }
>;

export type StoredRound = Typed<
  Row['rounds'][number],
  { teams: Pairing['teams']; pairings: StoredPairing[] }
>;

export type StoredEntrant = Typed<Row['entrants'][number], Pick<Entrant, 'out'>>;

export type StoredEvent = Typed<
  EventColumns<Row>,
  { rounds: StoredRound[]; entrants: StoredEntrant[] }
>;

/** Prisma would ask for the three parts at once, which a transaction's one connection can't take. */
export async function loadEvent(queries: Queries, id: string): Promise<StoredEvent> {
  const row = await queries.event.findUnique({ where: { id }, include: { organiser: person } });
  if (!row) throw notFound('no-such-event', 'there is no such event, or it was called off');
  const where = { eventId: id };
  const rounds = await queries.round.findMany({ where, ...parts.rounds });
  const entrants = await queries.entrant.findMany({ where, ...parts.entrants });
  return { ...row, rounds, entrants } as unknown as StoredEvent;
}

/** Whether they are to be paired. */
export function isActive({ out, player }: StoredEntrant): boolean {
  return out === null && player !== null && player.bannedAt === null;
}

export function isOnStandby({ out, player }: StoredEntrant): boolean {
  return out === 'standby' && player !== null && player.bannedAt === null;
}

export function entrantOf({ entrants }: StoredEvent, playerId: string): StoredEntrant | undefined {
  return entrants.find((entrant) => entrant.playerId === playerId);
}

/** Those who play or have played, by seed. Late arrivals come last. */
export function fieldOf({ entrants, seeds }: StoredEvent): StoredEntrant[] {
  const seedOf = new Map(seeds.map((number, seed) => [number, seed]));
  const place = ({ number }: StoredEntrant) => seedOf.get(number) ?? seeds.length + number;
  return entrants
    .filter((entrant) => entrant.played || isActive(entrant))
    .sort((one, other) => place(one) - place(other));
}

/** The tables of the latest round whose games are not over. */
export function runningAt({ rounds }: StoredEvent): StoredPairing[] {
  return rounds.at(-1)?.pairings.filter(({ endedAt }) => endedAt === null) ?? [];
}

/** When the last of its games ended. Null while one runs. */
export function endOf({ pairings }: StoredRound): number | null {
  const ends = pairings.map(({ endedAt }) => endedAt?.getTime() ?? Infinity);
  const last = Math.max(...ends);
  return last === Infinity ? null : last;
}

/** The places that count. Nothing while the game runs. */
export function placesAt({ placing, correction }: StoredPairing): Places | undefined {
  return placing ? (correction ?? placing).places : undefined;
}

/** Nobody avoids anybody in it: blocks are read only when a round is paired. */
export function tournamentOf(event: StoredEvent): Tournament {
  const field = fieldOf(event);
  const numbers = new Set(field.map(({ number }) => number));
  const teams = new Map(
    event.rounds.flatMap((round) => round.teams.map(({ entrant, team }) => [entrant, team])),
  );
  return {
    rules: event.rules,
    entrants: field.map((entrant) => ({
      id: entrant.number,
      active: isActive(entrant),
      team: teams.get(entrant.number) ?? null,
      wish: entrant.wish !== null && numbers.has(entrant.wish) ? entrant.wish : null,
      avoids: [],
    })),
    rounds: event.rounds.map(({ byes, pairings }) => ({
      byes,
      tables: pairings.map((pairing) => ({ ...pairing.seating, places: placesAt(pairing) })),
    })),
  };
}
