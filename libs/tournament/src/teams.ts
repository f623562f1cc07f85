import { bySeed } from './history';
import type { Competitor, Entrant, Pairing, Tournament } from './tournament';

/** Groups entrants by the teams that they have. One who has none is alone. */
export function inTeams(entrants: Entrant[]): Entrant[][] {
  const teams = new Map<number | Entrant, Entrant[]>();
  for (const entrant of entrants) {
    const key = entrant.team ?? entrant;
    teams.set(key, [...(teams.get(key) ?? []), entrant]);
  }
  return [...teams.values()];
}

export const idsOf = (entrants: Entrant[]): Competitor => entrants.map(({ id }) => id);

export function areAtOdds(one: Entrant, other: Entrant): boolean {
  return one.avoids.includes(other.id) || other.avoids.includes(one.id);
}

/** Who is to be paired in the next round, by seed, and the new teams that this takes. */
export function lineUp(tournament: Tournament): {
  competitors: Competitor[];
  teams: Pairing['teams'];
} {
  const { rules, entrants, rounds } = tournament;
  const active = entrants.filter((entrant) => entrant.active);
  if (rules.partners !== 'fixed') return { competitors: active.map(({ id }) => [id]), teams: [] };

  const present = inTeams(active);
  // A bracket has no place for a new team.
  if (rules.format === 'knockout' && rounds.length > 0) {
    return { competitors: present.map(idsOf), teams: [] };
  }
  const whole = present.filter((team) => team.length > 1);
  const formed = teamUp(present.filter((team) => team.length === 1).flat());
  // One who stays alone keeps their team, so that their partner can come back to it.
  const fresh = formed.filter((team) => team.length > 1 || team[0]?.team === null);
  const firstNumber = Math.max(0, ...entrants.map(({ team }) => team ?? 0)) + 1;
  return {
    competitors: bySeed(tournament, [...whole, ...formed].map(idsOf)),
    teams: bySeed(tournament, fresh.map(idsOf)).flatMap((members, index) =>
      members.map((entrant) => ({ entrant, team: firstNumber + index })),
    ),
  };
}

/** Mutual wishes come first, then one-sided ones. Of the rest, the best seed joins the worst. */
function teamUp(singles: Entrant[]): Entrant[][] {
  const free = new Set(singles);
  const teams: Entrant[][] = [];
  const join = (order: Entrant[], suits: (one: Entrant, other: Entrant) => boolean) => {
    for (const one of order) {
      if (!free.has(one)) continue;
      const other = singles.findLast((it) => it !== one && free.has(it) && suits(one, it));
      if (!other) continue;
      free.delete(one);
      free.delete(other);
      teams.push([one, other]);
    }
  };
  const getOn = (one: Entrant, other: Entrant) => !areAtOdds(one, other);
  const avoided = new Set(singles.flatMap(({ avoids }) => avoids));
  const hardToPlace = singles.filter(({ id, avoids }) => avoids.length > 0 || avoided.has(id));

  join(singles, (one, other) => one.wish === other.id && other.wish === one.id);
  join(singles, (one, other) => one.wish === other.id && getOn(one, other));
  join([...hardToPlace, ...singles], getOn);
  join(singles, () => true);
  return [...teams, ...[...free].map((entrant) => [entrant])];
}
