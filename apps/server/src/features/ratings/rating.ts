import type { Rating, UnratedFor } from '@turnstone/contracts';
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

/**
 * The opponents whose results move a player's rating. A spare account is provisional for as long as
 * it only serves its owner, and a win that could be had again and again is soon worth nothing.
 */
export function countingFor(player: Entrant, field: Entrant[], leads: Leads): Entrant[] {
  return field.filter((other) => {
    if (other === player || (player.established && !other.established)) return false;
    const [winner, loser] = other.rank < player.rank ? [other, player] : [player, other];
    return winner.rank === loser.rank || leads(winner.playerId, loser.playerId) < LEAD.most;
  });
}

/**
 * A game counts as a duel with each opponent, and leaves a player at the mean of where those would.
 * Rated as one race, a shared first place can gain less than the place behind it. Added up, the duels
 * of six players would move a rating five times as far as a game for two.
 */
export function skillAfter(player: Entrant, opponents: Entrant[]): Skill {
  const duels = opponents.map((opponent) => skillAfterDuel(player, opponent));
  const mean = (part: keyof Skill) =>
    duels.reduce((sum, skill) => sum + skill[part], 0) / duels.length;
  return duels.length > 0 ? { mu: mean('mu'), sigma: mean('sigma') } : player;
}

function skillAfterDuel(player: Entrant, opponent: Entrant): Skill {
  const teams = [player, opponent].map(({ mu, sigma }) => [{ mu, sigma }]);
  return rate(teams, { rank: [player.rank, opponent.rank] })[0]?.[0] ?? player;
}

/** For a player whose rating none of their opponents moves. */
export function whyUnrated(player: Entrant, field: Entrant[]): UnratedFor {
  return countingFor(player, field, () => 0).length > 0 ? 'repeated-wins' : 'provisional-opponents';
}

export function shown(row: { points: number; games: number; established: boolean }): Rating {
  return { points: row.points, games: row.games, provisional: !row.established };
}
