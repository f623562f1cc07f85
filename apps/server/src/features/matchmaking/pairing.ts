import type { PlayerRef, Seek } from '@turnstone/contracts';

/** Players meet if their ratings are this close, and the reach grows as either waits. */
const REACH = { points: 150, morePerSecond: 25 };

/** What a member wants to play for. A guest has no choice. */
export type Stakes = 'rated' | 'rated-or-guests' | 'casual' | 'guest';

export function stakesOf({ guest }: PlayerRef, { rated }: Seek): Stakes {
  if (guest) return 'guest';
  if (rated === undefined) return 'rated-or-guests';
  return rated ? 'rated' : 'casual';
}

export const isRated = ({ stakes }: Seeker) => stakes === 'rated' || stakes === 'rated-or-guests';

function agreeOnStakes(one: Seeker, other: Seeker): boolean {
  const both = [one.stakes, other.stakes];
  return both.includes('guest') ? !both.includes('rated') : isRated(one) === isRated(other);
}

export interface Seeker {
  playerId: string;
  stakes: string;
  points: number;
  since: number;
}

/** `seeker` and those nearest in rating, if enough of them suit each other. */
export function company<Candidate extends Seeker>(
  seeker: Candidate,
  others: Candidate[],
  { size, now }: { size: number; now: number },
  avoid: (one: string, other: string) => boolean,
): Candidate[] | undefined {
  const gap = (one: Seeker, other: Seeker) => Math.abs(one.points - other.points);
  const suit = (one: Seeker, other: Seeker) => {
    const seconds = (now - Math.min(one.since, other.since)) / 1000;
    const isNear = gap(one, other) <= REACH.points + REACH.morePerSecond * seconds;
    return isNear && agreeOnStakes(one, other) && !avoid(one.playerId, other.playerId);
  };

  const chosen = [seeker];
  const nearestFirst = others.toSorted(
    (one, other) => gap(seeker, one) - gap(seeker, other) || one.since - other.since,
  );
  for (const other of nearestFirst) {
    if (chosen.length < size && chosen.every((member) => suit(member, other))) chosen.push(other);
  }
  return chosen.length === size ? chosen : undefined;
}
