import { eventsFor, seededRandom, type Announcement } from '@turnstone/engine';
import { setUp, rules } from '@turnstone/underlings';
import type { Action, Event, State, View } from '@turnstone/underlings';

export const LEARNER = 0;
const MENTOR = 1;

/** Deals the learner a red and a yellow element in the first round. */
const SEED = 2;

/** The bottom row is three triadic eggs, which hatch one another. */
const DECK = [
  ...['brimstone-whelp', 'sky-drake', 'undine-drake'],
  ...['chromatic-whelp', 'opalescent-whelp', 'chromatic-wyvern-red'],
  ...['nature-wyvern', 'storm-whelp', 'tiamat', 'water-wyrm'],
];

/** `text` names the coach's words. A lesson that `wants` no action is only read. */
export const LESSONS: readonly { text: string; wants?: Action }[] = [
  { text: 'welcome' },
  { text: 'handlers' },
  { text: 'elements' },
  { text: 'claim', wants: { type: 'claim', slot: 0 } },
  { text: 'field', wants: { type: 'enter-ring', index: 0 } },
  { text: 'mix', wants: { type: 'place', slot: 0, space: 1, color: 'red' } },
  { text: 'mixMore', wants: { type: 'place', slot: 0, space: 1, color: 'yellow' } },
  { text: 'draw', wants: { type: 'take', color: 'red' } },
  { text: 'stay', wants: { type: 'stay', at: 'egg', slot: 0 } },
  { text: 'advance', wants: { type: 'stay', at: 'ring', index: 0 } },
  { text: 'finish', wants: { type: 'place', slot: 0, space: 0, color: 'red' } },
  { text: 'pass', wants: { type: 'pass' } },
  { text: 'incubate', wants: { type: 'take', color: 'blue' } },
  { text: 'rest', wants: { type: 'rest', at: 'ring', index: 1 } },
  { text: 'wild', wants: { type: 'place', slot: 3, space: 2, color: 'blue' } },
  { text: 'chain' },
  { text: 'wait', wants: { type: 'pass' } },
  { text: 'hatch', wants: { type: 'take', color: 'orange' } },
  { text: 'end' },
];

/** The mentor fetches red and yellow, and leaves an unclaimed egg one blue short of hatching. */
const MENTOR_PREFERS: Partial<Action>[] = [
  { type: 'enter-ring', index: 5 },
  { type: 'enter-ring', index: 15 },
  { type: 'place', slot: 3, space: 0 },
  { type: 'place', slot: 3, space: 1 },
  { type: 'take' },
  { type: 'stay' },
  { type: 'pass' },
];

export function matches(action: Action, pattern: Partial<Action>): boolean {
  const fields = new Map<string, unknown>(Object.entries(action));
  return Object.entries(pattern).every(([field, value]) => fields.get(field) === value);
}

/** The table once `done` lessons are over, and what the last of them set off. */
export function tableAfter(done: number): { view: View; events: Event[] } {
  let announcements: Announcement<Event>[] = [];
  const table = {
    random: seededRandom(SEED),
    emit: (event: Event) => announcements.push({ event }),
    reveal: () => undefined,
  };
  const state = setUp(2, table, { deck: DECK, leader: LEARNER });

  for (const { wants } of LESSONS.slice(0, done)) {
    announcements = [];
    if (wants) rules.apply(state, LEARNER, firstLegal(state, LEARNER, [wants]), table);
    while (state.decision?.seat === MENTOR) {
      rules.apply(state, MENTOR, firstLegal(state, MENTOR, MENTOR_PREFERS), table);
    }
  }
  return { view: rules.view(state, LEARNER), events: eventsFor(announcements, LEARNER) };
}

function firstLegal(state: State, seat: number, patterns: Partial<Action>[]): Action {
  const legal = rules.actions(state, seat);
  const [action] = patterns.flatMap((pattern) => legal.filter((one) => matches(one, pattern)));
  if (!action) throw new Error(`The rules allow none of ${JSON.stringify(patterns)}`);
  return action;
}
