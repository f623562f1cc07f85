import { at, range } from '@turnstone/engine';
import { Bracket } from './bracket';
import { indexAmong, playersAt, playersIn } from './history';
import { hasResult, isComplete, type Result } from './points';
import { fullCapacity } from './rules';
import { SeatShares } from './seats';
import { idsOf, inTeams, lineUp } from './teams';
import type { Competitor, EntrantId, Format, Tournament } from './tournament';

interface Exit {
  /** Counted from 1. */
  round: number;
  /** How many were ahead at their table. It is infinite if they did not come to it. */
  behind: number;
}

interface Progress {
  /** By seed. */
  field: Competitor[];
  bracket: Bracket;
  exits: Map<number, Exit>;
  /** The seeds who are neither out nor away. */
  left: number[];
  /** The first stage that has not been played. */
  stage: number;
}

export const knockout: Format = {
  isDecided: (tournament) => progressOf(tournament).left.length <= 1,

  plannedRounds(tournament) {
    const { bracket, left, stage } = progressOf(tournament);
    const toCome = left.length > 1 ? bracket.stages - stage : 0;
    return tournament.rounds.length + toCome;
  },

  pair(tournament, active) {
    const { field, bracket, left, stage: earliest } = progressOf(tournament);
    const stage = bracket.nextStage(earliest, left);
    const present = new Set(active.flat());
    const groups = bracket
      .groupsAt(stage, left)
      .map((seeds) => seeds.map((seed) => at(field, seed).filter((id) => present.has(id))));
    const plays = (group: Competitor[]) => group.length > bracket.quotaAt(stage);
    const shares = new SeatShares(tournament);
    return {
      tables: groups.filter(plays).map((group, turn) => shares.seat(group, turn)),
      byes: groups.filter((group) => !plays(group)).flat(2),
    };
  },
};

/** For each round of a knockout that is yet to come, and each of its tables: who can still reach it. */
export function bracketAhead(tournament: Tournament): EntrantId[][][] {
  if (tournament.rules.format !== 'knockout' || tournament.rounds.length === 0) return [];
  const { field, bracket, left, stage: next } = progressOf(tournament);
  if (left.length <= 1) return [];
  return range(bracket.stages)
    .slice(next)
    .map((stage) =>
      bracket
        .groupsAt(stage, left)
        .filter((seeds) => seeds.length > 0)
        .map((seeds) => seeds.flatMap((seed) => at(field, seed))),
    );
}

/** Where each entrant went out. It is undefined for those who are still in, and for the winner. */
export function exitsOf(tournament: Tournament): (entrant: EntrantId) => Exit | undefined {
  const { field, exits } = progressOf(tournament);
  const seeds = indexAmong(field);
  return (entrant) => {
    const seed = seeds.get(entrant);
    if (seed !== undefined) return exits.get(seed);
    return tournament.rounds.length > 0 ? { round: 1, behind: Infinity } : undefined;
  };
}

function fieldOf(tournament: Tournament): Competitor[] {
  const [first] = tournament.rounds;
  if (!first) return lineUp(tournament).competitors;
  const starters = new Set(playersIn(first));
  return inTeams(tournament.entrants.filter(({ id }) => starters.has(id))).map(idsOf);
}

function progressOf(tournament: Tournament): Progress {
  const { rules, entrants, rounds } = tournament;
  const field = fieldOf(tournament);
  const bracket = new Bracket(field.length, fullCapacity(rules));
  const seeds = indexAmong(field);
  const seedsAmong = (ids: EntrantId[]) => [...new Set(ids.flatMap((id) => seeds.get(id) ?? []))];
  const exits = new Map<number, Exit>();
  const stillIn = () => range(field.length).filter((seed) => !exits.has(seed));
  const dropAllBut = (present: number[], round: number) => {
    for (const seed of stillIn()) {
      if (!present.includes(seed)) exits.set(seed, { round, behind: Infinity });
    }
  };

  let stage = 0;
  const attendance = rounds.map((round) => seedsAmong(playersIn(round)));
  rounds.forEach((round, index) => {
    const present = at(attendance, index);
    // Whoever was paired again went on, whatever a later correction says.
    const wentOn = (seed: number) => Number(attendance[index + 1]?.includes(seed) ?? false);
    dropAllBut(present, index + 1);
    const played = bracket.nextStage(stage, present);
    const quota = bracket.quotaAt(played);
    for (const result of round.tables.filter(hasResult)) {
      const placeOf = (seed: number) => bestPlace(result, at(field, seed));
      const order = seedsAmong(playersAt(result)).sort(
        (one, other) => wentOn(other) - wentOn(one) || placeOf(one) - placeOf(other) || one - other,
      );
      for (const seed of order.slice(quota)) {
        const ahead = order.filter((other) => placeOf(other) < placeOf(seed)).length;
        exits.set(seed, { round: index + 1, behind: Math.max(quota, ahead) });
      }
    }
    stage = played + 1;
  });

  // A winner stays the winner, even if they leave.
  if (rounds.every(isComplete) && stillIn().length > 1) {
    dropAllBut(seedsAmong(idsOf(entrants.filter(({ active }) => active))), rounds.length + 1);
  }
  return { field, bracket, exits, left: stillIn(), stage };
}

function bestPlace({ seats, places }: Result, competitor: Competitor): number {
  const unplaced = seats.length + 1;
  return Math.min(...competitor.map((entrant) => places[seats.indexOf(entrant)] ?? unplaced));
}
