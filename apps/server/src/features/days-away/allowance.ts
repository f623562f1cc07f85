import { conflict, DAY_MS, limits, type Absence } from '@turnstone/contracts';

/** An absence counts against the calendar year in which it began. */
export interface StoredAbsence extends Absence {
  year: number;
}

/** `now` is site time. */
export interface Today {
  now: number;
  year: number;
}

export const currentAbsence = (absences: StoredAbsence[], now: number) =>
  absences.find(({ until }) => until > now);

/** A day that has begun is used up. */
export function daysLeft(absences: StoredAbsence[], year: number): number {
  return absences
    .filter((absence) => absence.year === year)
    .reduce<number>(
      (left, { from, until }) => left - Math.ceil((until - from) / DAY_MS),
      limits.daysAway,
    );
}

/** For someone who is away already, `days` count from the start of their present day away. */
export function leaving(absences: StoredAbsence[], days: number, today: Today): StoredAbsence[] {
  const current = currentAbsence(absences, today.now);
  const { from, year } = current ?? { from: today.now, year: today.year };
  const earlier = absences.filter(
    (absence) => absence !== current && absence.year >= today.year - 1,
  );
  const daysGone = Math.floor((today.now - from) / DAY_MS);
  const most = daysLeft(earlier, year) - daysGone;
  if (days > most)
    throw conflict('no-days-left', `you have ${most} days away left this year`, { most });
  return [...earlier, { from, until: from + (daysGone + days) * DAY_MS, year }];
}

export function returning(absences: StoredAbsence[], { now }: Today): StoredAbsence[] {
  return absences
    .map((absence) => ({ ...absence, until: Math.min(absence.until, now) }))
    .filter(({ from, until }) => until > from);
}
