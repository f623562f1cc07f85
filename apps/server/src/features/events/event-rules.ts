import {
  DAY_MS,
  limits,
  MINUTE_MS,
  type Clock,
  type NewEvent,
  type Options,
} from '@turnstone/contracts';
import { range, sidesOf, type Game } from '@turnstone/engine';
import { mustSeat } from '@turnstone/table';
import { flawIn, type Rules } from '@turnstone/tournament';
import { invalidEvent } from './refusals';

// What an organiser may ask for.

const USUAL_CLOCK = { bankSeconds: 600, incrementSeconds: 5 };

/** The middle one of those that the game suggests. */
export function usualClock({ clocks = [] }: Game): Clock {
  return { kind: 'live', ...(clocks[Math.floor(clocks.length / 2)] ?? USUAL_CLOCK) };
}

export function requestedRules(game: Game, options: Options, wanted: NewEvent): Rules {
  const { format, tableSize, spare, rounds } = wanted;
  mustSeat(game, tableSize);
  const { min, max } = game.players;
  const sides = sidesOf(game, tableSize, options);
  const hasPartners = sides.length > 1 && sides.length < tableSize;
  const rules = {
    ...{ format, tableSize, spare },
    layouts: range(max - min + 1).map((more) => sidesOf(game, min + more, options)),
    partners: hasPartners ? wanted.partners : null,
    // The other formats have as many as their field needs.
    rounds: format === 'swiss' ? (rounds ?? null) : null,
  };
  const flaw = flawIn(rules);
  if (flaw) throw invalidEvent(flaw);
  return rules;
}

type Timing = Pick<NewEvent, 'league' | 'breakMinutes' | 'roundMinutes'> & {
  clock: Clock;
  startsAt?: Date | null;
};

export function mustKeepTime({
  league,
  clock,
  startsAt,
  breakMinutes,
  roundMinutes,
}: Timing): void {
  if (!league) return;
  if (clock.kind !== 'correspondence') throw invalidEvent('a league needs a correspondence clock');
  if (clock.days >= league.everyDays) {
    throw invalidEvent('a league’s rounds must be longer than the days for one move');
  }
  if (!startsAt) throw invalidEvent('a league needs `startsAt`, the time of its next round');
  if ((breakMinutes ?? roundMinutes ?? null) !== null) {
    throw invalidEvent('a league keeps to its calendar, with no `breakMinutes` or `roundMinutes`');
  }
}

/** How far in the past a start may be, since a time typed for "now" is stale when it arrives. */
const LATEST_MS = 5 * MINUTE_MS;

export function requestedStart(startsAt: string | null, now: number): Date | null {
  if (startsAt === null) return null;
  const [time, { aheadDays }] = [new Date(startsAt), limits.event];
  if (time.getTime() < now - LATEST_MS) throw invalidEvent('`startsAt` is in the past');
  if (time.getTime() > now + aheadDays * DAY_MS) {
    throw invalidEvent(`\`startsAt\` is more than ${aheadDays} days ahead`);
  }
  return time;
}
