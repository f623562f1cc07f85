import { eventsFor, seededRandom, type Announcement, type Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import type { Event, RuleContext } from '../events';
import { decide, isChainUnderWay, step } from '../flow';
import type { View } from '../state';
import { imagine } from '../view';

/** The part of an action's chain that is known event by event. */
export interface Opening {
  /** As the action's player would hear them. */
  events: Event[];
  /** What comes after those: a hidden card or the bag, somebody's choice, or the chain's end. */
  until: 'chance' | 'choice' | 'end';
}

export function openingOf(view: View, seat: Seat, action: Action): Opening {
  // Nothing that is reported depends on chance, so any seed will do.
  const random = seededRandom(0);
  const state = imagine(view, random);
  const announcements: Announcement<Event>[] = [];
  const reveals: number[] = [];
  const table: RuleContext = {
    random,
    emit: (event, audience) => announcements.push({ event, ...(audience && { audience }) }),
    reveal: () => reveals.push(announcements.length),
  };
  decide(state, action, table);
  while (isChainUnderWay(state) && step(state, table));

  // A shuffle changes nothing that anybody sees until a card is dealt.
  const unknown = reveals.find((index) => announcements[index]?.event.type !== 'deck-shuffled');
  const stop = isChainUnderWay(state) ? 'choice' : 'end';
  return {
    events: eventsFor(announcements.slice(0, unknown), seat),
    until: unknown === undefined ? stop : 'chance',
  };
}
