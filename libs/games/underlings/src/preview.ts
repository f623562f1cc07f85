import {
  eventsFor,
  seededRandom,
  silentTable,
  type Announcement,
  type Seat,
} from '@turnstone/engine';
import type { Action } from './actions';
import type { Event, Table } from './events';
import { advance, decide, step } from './flow';
import { eggsOf, isOverrun, nextToHatchWild } from './hatching-ground';
import { isEggComplete } from './recipes';
import type { State, View } from './state';
import { imagine } from './view';

export interface Preview {
  /** What is sure to follow from the action, as its player would hear it. */
  events: Event[];
  /** What comes after those: hidden cards or the bag, somebody's choice, or the end of the game. */
  until: 'chance' | 'decision' | 'end';
  /**
   * Whether the chain that the action sets off loses the game. `yes` and `no` are certain, even
   * past the last of `events`. `maybe` means that the chain goes on after a deal or a choice, and
   * that a loss can't be ruled out.
   */
  everybodyLoses: 'yes' | 'maybe' | 'no';
}

/** What one of a seat's legal actions would do, by the real rules and from that seat's view. */
export function preview(view: View, seat: Seat, action: Action): Preview {
  // Nothing that is reported depends on chance, so any seed will do.
  const random = seededRandom(0);
  const state = imagine(view, random);
  const announcements: Announcement<Event>[] = [];
  const reveals: number[] = [];
  const table: Table = {
    random,
    emit: (event, audience) => announcements.push({ event, ...(audience && { audience }) }),
    reveal: () => reveals.push(announcements.length),
  };
  decide(state, action, table);
  advance(state, table);

  const [firstReveal] = reveals;
  const stop = state.ending ? 'end' : 'decision';
  return {
    events: eventsFor(announcements.slice(0, firstReveal), seat),
    until: firstReveal === undefined ? stop : 'chance',
    everybodyLoses: foreseeLoss(imagine(view, random), action),
  };
}

/** Follows a chain through shuffles and draws, which leave the Hatching Ground as it is. */
function foreseeLoss(state: State, action: Action): Preview['everybodyLoses'] {
  const deals: Event[] = [];
  const table: Table = {
    ...silentTable(seededRandom(0)),
    emit(event) {
      if (event.type === 'egg-dealt' || event.type === 'swarm-arrived') deals.push(event);
    },
  };
  let swarmWaits = state.swarm !== null;
  decide(state, action, table);
  while (deals.length === 0 && state.chain.length > 0) {
    swarmWaits = state.swarm !== null;
    if (!step(state, table)) break;
  }

  if (deals.length > 0) return swarmWaits || mayHatchMore(state) ? 'maybe' : 'no';
  if (isOverrun(state)) return 'yes';
  return mayHatchMore(state) ? 'maybe' : 'no';
}

/** Whether what is left of the chain could hatch another egg wild. */
function mayHatchMore(state: State): boolean {
  if (state.chain.some(({ kind }) => kind === 'spread')) return true;
  // The handler that a player gives up may be one that guards a complete egg.
  if (state.decision?.kind === 'lose-handler') {
    return eggsOf(state).some(({ egg }) => isEggComplete(egg));
  }
  return nextToHatchWild(state) !== undefined;
}
