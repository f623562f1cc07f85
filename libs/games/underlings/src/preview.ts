import { seededRandom, type Seat } from '@turnstone/engine';
import type { Action } from './actions';
import { openingOf, type Opening } from './forecast/opening';
import { search, type Leaf } from './forecast/search';
import { losesInATrial } from './forecast/trials';
import type { View } from './state';
import { imagine } from './view';

/** How many choices are tried, so that a phone answers a tap at once. */
const BOUND = 600;

/** What comes of an action's chain of hatchings and effects, before the round goes on. */
export interface Preview extends Opening {
  /** The slots whose eggs hatch wild whatever is chosen or dealt. Those in `events` come first. */
  certain: number[];
  /** The slots of the other eggs that can. If `cutShort`, of all that haven't been ruled out. */
  possible: number[];
  /** What kept the chain from being followed to its end. Newly dealt eggs may then hatch too. */
  cutShort: 'chance' | 'bound' | null;
  /** `maybe` if there is a way to lose, and `unknown` if none was found but one could exist. */
  everybodyLoses: 'yes' | 'maybe' | 'unknown' | 'no';
}

/** What one of a seat's legal actions would do, by the real rules and from that seat's view. */
export function preview(view: View, seat: Seat, action: Action, bound = BOUND): Preview {
  const leaves = search(imagine(view, seededRandom(0)), action, bound);
  const slots = [...new Set(leaves.flatMap((leaf) => [...leaf.hatched, ...leaf.undecided]))];
  const certain = slots.filter((slot) => leaves.every(({ hatched }) => hatched.includes(slot)));
  const ends = new Set(leaves.map(({ end }) => end));
  const cutShort = (['chance', 'bound'] as const).find((end) => ends.has(end)) ?? null;

  return {
    ...openingOf(view, seat, action),
    certain,
    possible: slots.filter((slot) => !certain.includes(slot)).sort((a, b) => a - b),
    cutShort,
    everybodyLoses: lossIn(ends) ?? (losesInATrial(view, action) ? 'maybe' : 'unknown'),
  };
}

/** Undefined if the answer lies past where the search stopped. */
function lossIn(ends: Set<Leaf['end']>): Preview['everybodyLoses'] | undefined {
  if (ends.has('overrun')) return ends.size === 1 ? 'yes' : 'maybe';
  return ends.size === 1 && ends.has('settled') ? 'no' : undefined;
}
