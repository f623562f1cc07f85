import type { EventFormat, Sides } from '@turnstone/contracts';

/** Names an entrant within one tournament. */
export type EntrantId = number;

export interface Rules {
  format: EventFormat;
  /** The size of table that the organiser wants. It is one of `layouts`. */
  tableSize: number;
  /** The sides at each size of table that the game allows, smallest first. */
  layouts: Sides[];
  /** Null if every seat plays for itself, or all play together. */
  partners: 'fixed' | 'changing' | null;
  /** What becomes of those who fit at no table. */
  spare: 'byes' | 'bots';
  /** Of a Swiss tournament. Null for as many as its field needs. */
  rounds: number | null;
}

export interface Entrant {
  id: EntrantId;
  /** Whether they are to be paired in the next round. */
  active: boolean;
  /** Fixed partners share it. Null until they are given one. */
  team: number | null;
  /** Whom they have asked for as a fixed partner. */
  wish: EntrantId | null;
  /** Whom they are to meet only if it can't be helped. */
  avoids: EntrantId[];
}

export interface Seating {
  /** Null for a bot. */
  seats: (EntrantId | null)[];
  sides: Sides;
}

/** By seat. 1 is best, and equal places are level. A seat with null is last, and scores nothing. */
export type Places = (number | null)[];

export interface Match extends Seating {
  /** Absent while the game runs. */
  places?: Places;
}

export interface Round {
  tables: Match[];
  byes: EntrantId[];
}

/** All that pairings and standings follow from. It is plain JSON. */
export interface Tournament {
  rules: Rules;
  /** By seed, best first. The order is settled by the first round, and late arrivals come last. */
  entrants: Entrant[];
  rounds: Round[];
}

export interface Pairing {
  /** The leaders' table first. */
  tables: Seating[];
  byes: EntrantId[];
  /** Those who are given a fixed team with this round, or another one. */
  teams: { entrant: EntrantId; team: number }[];
}

export interface Standing {
  entrant: EntrantId;
  rank: number;
  points: number;
  tieBreaks: number[];
  /** The round in which they went out of a knockout, counted from 1. */
  knockedOut: number | null;
}

/** Those who are paired as one: a single entrant, or fixed partners. */
export type Competitor = EntrantId[];

/** What sets one format apart from the others. */
export interface Format {
  /** Whether no round is to follow those that were played, of which there is at least one. */
  isDecided(tournament: Tournament): boolean;
  plannedRounds(tournament: Tournament): number;
  /** Asked only if there is a round to play. `competitors` are the active ones, by seed. */
  pair(tournament: Tournament, competitors: Competitor[]): Omit<Pairing, 'teams'>;
}
