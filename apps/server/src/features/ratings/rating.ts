import type { Rating, UnratedFor } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { ordinal, rate, rating } from 'openskill';

/** A rating is provisional until it rests on this much. */
export const ESTABLISHED = { games: 5, opponents: 3 };
/** Wins over someone stop counting at this lead over them, counted over this many days. */
export const LEAD = { most: 3, days: 30 };

export interface Skill {
  mu: number;
  sigma: number;
}

export interface Entrant extends Skill {
  playerId: string;
  /** The same for partners. */
  side: number;
  rank: number;
  established: boolean;
}

/** Recent wins over each other player, less losses to them. */
export type Leads = (winnerId: string, loserId: string) => number;

export const newcomer: Skill = rating();

/** On the scale that chess players know: 1500 for a newcomer. */
export function pointsOf(skill: Skill): number {
  return Math.round(1500 + 40 * (ordinal(skill, { z: 0 }) - newcomer.mu));
}

/** The players of one side. */
export type Team = Entrant[];

/** A partner who resigned ranks lower than the side that they left. */
export const rankOf = (team: Team): number => Math.min(...team.map(({ rank }) => rank));

const teamOf = (side: number, field: Entrant[]): Team => field.filter((one) => one.side === side);

/**
 * The other sides whose results move a player's rating: those in which every player counts.
 * Provisional opponents don't count for an established player, nor do repeated wins, so that a
 * second account is of no use.
 */
export function countingFor(player: Entrant, field: Entrant[], leads: Leads): Team[] {
  const counts = (other: Entrant, rank: number) => {
    if (player.established && !other.established) return false;
    const [winner, loser] = rank < player.rank ? [other, player] : [player, other];
    return rank === player.rank || leads(winner.playerId, loser.playerId) < LEAD.most;
  };
  return [...new Set(field.map(({ side }) => side))]
    .filter((side) => side !== player.side)
    .map((side) => teamOf(side, field))
    .filter((team) => team.every((other) => counts(other, rankOf(team))));
}

/**
 * A game counts as a duel with each other side, and the new skill is the mean of the duels'
 * results. Rated as one race, a shared first place can gain less than the place behind it. Added
 * up, the duels of six players would move a rating five times as far as a game for two.
 */
export function skillAfter(player: Entrant, field: Entrant[], opponents: Team[]): Skill {
  // An established player ignores a provisional partner, who could be a low-rated second account
  // that makes each win look like an upset.
  const partners = teamOf(player.side, field).filter(
    (other) => other !== player && (other.established || !player.established),
  );
  const duels = opponents.map((rivals) => {
    const size = Math.max(1 + partners.length, rivals.length);
    const teams = [[player, ...partners], rivals].map((team) => filledTo(size, team));
    return rate(teams, { rank: [player.rank, rankOf(rivals)] })[0]?.[0] ?? player;
  });
  return duels.length > 0 ? meanOf(duels) : player;
}

/** OpenSkill adds a team's skills up, and would take the smaller side for the weaker. */
function filledTo(size: number, team: Skill[]): Skill[] {
  return range(size).map((index) => {
    const { mu, sigma } = team[index] ?? meanOf(team);
    return { mu, sigma };
  });
}

function meanOf(skills: Skill[]): Skill {
  const mean = (part: keyof Skill) =>
    skills.reduce((sum, skill) => sum + skill[part], 0) / skills.length;
  return { mu: mean('mu'), sigma: mean('sigma') };
}

/** For a player whose rating none of their opponents moves. */
export function whyUnrated(player: Entrant, field: Entrant[]): UnratedFor {
  return countingFor(player, field, () => 0).length > 0 ? 'repeated-wins' : 'provisional-opponents';
}

export function shown(row: { points: number; games: number; established: boolean }): Rating {
  return { points: row.points, games: row.games, provisional: !row.established };
}
