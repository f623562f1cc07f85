import type { EventFormat } from '@turnstone/contracts';
import { knockout } from './knockout';
import { isComplete } from './points';
import { roundRobin } from './round-robin';
import { fewestPlayers } from './rules';
import { swiss } from './swiss/swiss';
import { lineUp } from './teams';
import type { Format, Pairing, Tournament } from './tournament';

const formats: Record<EventFormat, Format> = { swiss, 'round-robin': roundRobin, knockout };

/** The next round. There is none while a table runs, once it is over, or with too few players. */
export function pairNext(tournament: Tournament): Pairing | undefined {
  const { rules, rounds } = tournament;
  if (!rounds.every(isComplete) || isOver(tournament) || !hasEnoughPlayers(tournament)) {
    return undefined;
  }
  const { competitors, teams } = lineUp(tournament);
  return { ...formats[rules.format].pair(tournament, competitors), teams };
}

/** Whether the last round is complete, and no other is to come. */
export function isOver(tournament: Tournament): boolean {
  const { rules, rounds } = tournament;
  if (rounds.length === 0 || !rounds.every(isComplete)) return false;
  return formats[rules.format].isDecided(tournament);
}

export function hasEnoughPlayers({ rules, entrants, rounds }: Tournament): boolean {
  const active = entrants.filter((entrant) => entrant.active).length;
  // A knockout that has begun is played out, with bots in the seats that it can't fill.
  return active >= (rules.format === 'knockout' && rounds.length > 0 ? 2 : fewestPlayers(rules));
}

/** For the field as it is now. It is at least 1, and counts the rounds that have started. */
export function plannedRounds(tournament: Tournament): number {
  const { rules, rounds } = tournament;
  return Math.max(1, rounds.length, formats[rules.format].plannedRounds(tournament));
}
