import type { Event } from '@turnstone/underlings';

/** What a player would want to hear of even after other things have happened. */
const HEADLINES: Event['type'][] = [
  'hatched',
  'hatched-wild',
  'egg-lifted',
  'egg-seized',
  'elements-stolen',
  'dragon-stolen',
  'dragons-traded',
  'dragon-returned',
];

/** What the table shows anyway, or what changes nothing. */
const ROUTINE: Event['type'][] = ['round-started', 'phase-started', 'stopped', 'turn-skipped'];

export function isHeadline({ type }: Event): boolean {
  return HEADLINES.includes(type);
}

/** The events worth telling, the latest first. */
export function newsIn(events: readonly Event[]): Event[] {
  return events.filter(({ type }) => !ROUTINE.includes(type)).reverse();
}

/** The latest event, and then the latest headline before it, or else the event before it. */
export function newsInBrief(events: readonly Event[]): Event[] {
  const news = newsIn(events);
  return [news[0], news.slice(1).find(isHeadline) ?? news[1]].filter(
    (event) => event !== undefined,
  );
}
