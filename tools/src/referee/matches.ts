import { rules, type Action, type Event, type State } from '@turnstone/backgammon';
import { at, everyOptions, pick, range, type Options, type Random } from '@turnstone/engine';

/** The set-up or a move: what it announced, and the state after it. */
export interface Moment {
  events: Event[];
  state: State;
}

export type Match = Moment[];

/** Out of 100: rare enough that most games are played to the last checker. */
const CHANCES: Partial<Record<Action['type'], number>> = {
  concede: 1,
  double: 4,
  drop: 30,
  accept: 40,
};

function randomAction(actions: Action[], random: Random): Action {
  for (const [type, percent] of Object.entries(CHANCES)) {
    const rare = actions.filter((action) => action.type === type);
    if (rare.length > 0 && random.below(100) < percent) return pick(rare, random);
  }
  return pick(
    actions.filter(({ type }) => !(type in CHANCES)),
    random,
  );
}

export function randomMatch(options: Options, random: Random): Match {
  let events: Event[] = [];
  const table = { random, emit: (event: Event) => events.push(event), reveal: () => undefined };
  const state = rules.setup(2, table, options);
  const match: Match = [];
  for (;;) {
    match.push({ events, state: rules.clone(state) });
    const [seat] = rules.toAct(state);
    if (seat === undefined) return match;
    events = [];
    rules.apply(state, seat, randomAction(rules.actions(state, seat), random), table);
  }
}

/** Under each choice of options in turn. */
export function randomMatches(count: number, random: Random): Match[] {
  const choices = everyOptions(rules);
  return range(count).map((index) => randomMatch(at(choices, index % choices.length), random));
}
