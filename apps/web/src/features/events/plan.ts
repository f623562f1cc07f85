import type { Clock, EventFormat, GameInfo, Options, RequestBody } from '@turnstone/contracts';
import { sidesAt, tableSizes } from '../new-table';
import { hasRivalPartners } from '../table-summary';

/** What the form for a new event holds. Its choices depend on each other: see `settled`. */
export interface Plan {
  name: string;
  isLeague: boolean;
  format: EventFormat;
  tableSize: number;
  options: Options;
  partners: 'fixed' | 'changing';
  spare: 'byes' | 'bots';
  rounds: number | null;
  rated: boolean;
  startsAt: string | null;
  /** Of a club night. */
  clock: Clock;
  breakMinutes: number | null;
  roundMinutes: number | null;
  /** Of a league. */
  everyDays: number;
  turnDays: number;
}

const FORMATS: EventFormat[] = ['swiss', 'round-robin', 'knockout'];
export const ROUND_DAYS = [7, 14, 21, 28];
const TURN_DAYS = [1, 2, 3, 7];

/** The part of a plan that starts afresh with another game. */
export function usualSetup(game: GameInfo): Pick<Plan, 'tableSize' | 'options' | 'clock'> {
  return {
    tableSize: tableSizes(game)[0] ?? 1,
    options: Object.fromEntries(game.options.map(({ id, default: usual }) => [id, usual])),
    clock: game.clocks[Math.floor(game.clocks.length / 2)] ?? { kind: 'none' },
  };
}

export function firstPlan(game: GameInfo): Plan {
  return {
    ...{ name: '', isLeague: false, format: 'swiss', partners: 'fixed', spare: 'byes' },
    ...{ rounds: null, rated: true, startsAt: null, breakMinutes: null, roundMinutes: null },
    ...{ everyDays: 14, turnDays: 1, ...usualSetup(game) },
  };
}

export function sizesFor(game: GameInfo, { format, options }: Plan): number[] {
  return tableSizes(game).filter((size) => {
    const sides = sidesAt(game, size, options).length;
    return format === 'swiss' || (format === 'round-robin' ? sides === 2 : sides >= 2);
  });
}

export function formatsFor(game: GameInfo, plan: Plan): EventFormat[] {
  return FORMATS.filter((format) => sizesFor(game, { ...plan, format }).length > 0);
}

export const turnDaysFor = ({ everyDays }: Plan) => TURN_DAYS.filter((days) => days < everyDays);

export const mayChangePartners = (game: GameInfo, { format, tableSize, options }: Plan) =>
  format === 'swiss' && hasRivalPartners(sidesAt(game, tableSize, options));

/** Replaces each choice that the others rule out. */
export function settled(game: GameInfo, wanted: Plan): Plan {
  const oneOf = <Value>(allowed: Value[], value: Value) =>
    allowed.includes(value) ? value : (allowed[0] ?? value);
  const plan = { ...wanted, format: oneOf(formatsFor(game, wanted), wanted.format) };
  plan.tableSize = oneOf(sizesFor(game, plan), plan.tableSize);
  plan.turnDays = oneOf(turnDaysFor(plan), plan.turnDays);
  if (!mayChangePartners(game, plan)) plan.partners = 'fixed';
  if (plan.format !== 'swiss') return { ...plan, rounds: null, spare: 'byes' };
  return plan;
}

export function requestFor(
  game: GameInfo,
  { isLeague, clock, breakMinutes, roundMinutes, everyDays, turnDays, ...common }: Plan,
  timeZone: string,
): RequestBody<'POST /api/events'> {
  const event = { ...common, game: game.id };
  return isLeague
    ? {
        ...event,
        clock: { kind: 'correspondence', days: turnDays },
        league: { everyDays, timeZone },
      }
    : { ...event, clock, breakMinutes, roundMinutes };
}
