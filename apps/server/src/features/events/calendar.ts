import { HOUR_MS, type ClubEvent } from '@turnstone/contracts';
import ical from 'ical-generator';

export const calendarLanguages = ['en', 'fr', 'de'] as const;

/** The French and German are model-made. */
const texts = {
  en: {
    starts: (round: number) => `round ${round}`,
    ends: (round: number) => `round ${round} ends`,
  },
  fr: {
    starts: (round: number) => `ronde ${round}`,
    ends: (round: number) => `fin de la ronde ${round}`,
  },
  de: {
    starts: (round: number) => `Runde ${round}`,
    ends: (round: number) => `Ende von Runde ${round}`,
  },
};

/**
 * Each round's start and deadline, as far as they are known. Times are in UTC, which every calendar
 * shows in its reader's zone. An entry keeps its id when it moves, so a subscription follows.
 */
export function calendarOf(
  event: ClubEvent,
  { origin, language, now }: { origin: string; language: keyof typeof texts; now: number },
): string {
  const { id, name, rounds, upcoming, nextRoundAt, revision } = event;
  const next = nextRoundAt
    ? [{ round: rounds.length + 1, startsAt: nextRoundAt, deadline: null }]
    : [];
  const known = [
    ...rounds.map(({ startedAt, deadline }, n) => ({
      round: n + 1,
      startsAt: startedAt,
      deadline,
    })),
    ...(event.league ? upcoming : next),
  ];

  const url = `${origin}/e/${id}`;
  const calendar = ical({ name, url, prodId: '//Turnstone//Events//EN' });
  const add = (what: 'starts' | 'ends', round: number, start: number) =>
    calendar.createEvent({
      id: `${id}-${round}-${what}@turnstone`,
      summary: `${name} · ${texts[language][what](round)}`,
      start: new Date(start),
      end: new Date(what === 'starts' ? start + HOUR_MS : start),
      stamp: new Date(now),
      sequence: revision,
      url,
    });
  for (const { round, startsAt, deadline } of known) {
    add('starts', round, Date.parse(startsAt));
    if (deadline && event.league) add('ends', round, Date.parse(deadline));
  }
  return calendar.toString();
}
