import { pick, range, seededRandom, shuffle, type Random } from '@turnstone/engine';
import { COLORS, DRAGONS, dragonOf, tableSizeFor, underlings } from '../src';
import type { Action, Event, Place, State } from '../src';
import { advance } from '../src/flow';
import { BREAK, READY, almostComplete, completeEgg, egg, incubating } from './situation';
import { onEgg, stateOf, wild } from './situation';

/** What really came of an action, up to where the round went on. */
export interface Course {
  events: Event[];
  /** The slots whose eggs hatched wild, not counting eggs that were dealt meanwhile. */
  hatched: number[];
  newEggHatched: boolean;
  lost: boolean;
}

/**
 * Plays an action for real, and then every way of choosing within its chain, with nothing merged.
 * If there are more than `most`, each further choice is made at random.
 */
export function coursesOf(start: State, action: Action, random: Random, most: number) {
  const courses: Course[] = [];
  let all = true;

  function play(before: State, answer: Action, past: Event[]) {
    const state = underlings.clone(before);
    const events = [...past];
    const emit = (event, audience) =>
      audience?.except === start.decision.seat ||
      (audience?.only ?? start.decision.seat) !== start.decision.seat ||
      events.push(event);
    underlings.apply(state, state.decision.seat, answer, { random, emit, reveal: () => {} });

    const movedOn = events.findIndex(({ type }) => type === 'phase-started');
    if (movedOn >= 0 || !state.decision || state.decision.kind === 'place-more') {
      courses.push(courseOf(movedOn >= 0 ? events.slice(0, movedOn) : events));
      return;
    }
    for (const next of shuffle(underlings.actions(state, state.decision.seat), random)) {
      play(state, next, events);
      if (courses.length >= most) {
        all = false;
        return;
      }
    }
  }

  // With nothing else on the agenda, the game ends where the chain does.
  play({ ...start, agenda: [{ kind: 'end-game', ending: 'last-round' }] }, action, []);
  return { courses, all };
}

function courseOf(events: Event[]): Course {
  const course = { events, hatched: [], newEggHatched: false, lost: false };
  const dealt = [];
  for (const event of events) {
    if (event.type === 'egg-dealt') dealt.push(event.slot);
    if (event.type === 'game-ended') course.lost = event.ending === 'overrun';
    if (event.type !== 'hatched-wild') continue;
    if (dealt.includes(event.slot)) course.newEggHatched = true;
    else course.hatched.push(event.slot);
  }
  return course;
}

const asks = (id) => ['keldroth', 'cordath', 'aerystrasza'].includes(id);
const deals = (id) => ['tiamat', 'apiara'].includes(id);
const meddles = (id) => ['tyche', 'vadrenox', 'draceutrum', 'delons', 'xandus'].includes(id);
const spreads = (id) => dragonOf(id).wild.some((e) => e.kind === 'hatch-adjacent' && !e.family);

/** A seeded position, crowded with nearly complete eggs and with cards that ask, deal and spread. */
export function volatilePosition(seed: number, seats = 2 + (seed % 5)): State {
  const random = seededRandom(seed);
  const oneIn = (count: number) => random.below(count) === 0;
  const { columns, rows, maxHandlers } = tableSizeFor(seats);
  const cards = shuffle(
    DRAGONS.map(({ id }) => id),
    random,
  );
  const draw = (wanted = (id) => id !== 'aerillia') =>
    cards.splice(Math.max(0, cards.findIndex(wanted)), 1)[0];

  const hatchling =
    oneIn(4) && draw((id) => /adopt|release|replace|from-eggs/.test(dragonOf(id).domestic[0].kind));
  const handlers: Place[][] = range(seats).map(() => []);
  const wildness = pick([0, 2, 6], random);
  const sorts = [spreads, spreads, asks, asks, meddles, () => true, ...(oneIn(2) ? [deals] : [])];
  const ground = range(columns * rows).map((slot) => {
    const far = (slot % columns) + Math.floor(slot / columns) > 1;
    if (far && random.below(6) < wildness) return wild(draw((id) => id.includes('-')));
    const dragon = draw(slot === 0 && !oneIn(4) ? spreads : pick(sorts, random));
    const claimant = pick(handlers, random);
    if (slot > 0 && oneIn(4) && claimant.length < maxHandlers - 1) {
      claimant.push(onEgg(slot));
      if (oneIn(2)) return completeEgg(dragon);
    }
    const white = dragonOf(dragon).spaces.indexOf('white');
    if (white > 0 && oneIn(3)) return egg(dragon, ...range(white).map(() => []), ['red']);
    return slot === 0 || oneIn(2) ? almostComplete(dragon) : egg(dragon);
  });

  if (hatchling) handlers[0].push(incubating(hatchling));
  const players = handlers.map((places) => ({
    handlers:
      places.length < maxHandlers && oneIn(2) ? [...places, pick([READY, BREAK], random)] : places,
    dragons: range(random.below(4)).map(() => draw()),
    catchUps: random.below(3),
  }));
  if (cards.includes('aerillia'))
    pick(players, random).dragons.push(draw((id) => id === 'aerillia'));
  const deck = oneIn(4) ? cards.slice(0, random.below(5)) : cards;
  const swarm = deck.includes('apiara') && oneIn(3) ? 'apiara' : undefined;

  const phase = hatchling ? 'hatch' : pick(['place', 'place', 'move'] as const, random);
  const state = stateOf({ seats, players, ground: { ...ground }, deck, swarm }, phase);
  for (const color of COLORS) {
    // The eggs may hold more of a rare colour than the box does, which leaves none in the bag.
    state.bag[color] = Math.max(0, state.bag[color]);
    state.players[0].elements[color] = 1;
  }
  state.agenda = [
    { kind: 'end-game', ending: 'last-round' },
    hatchling ? { kind: 'hatch', seat: 0, dragon: hatchling } : { kind: 'start-phase', phase },
  ];
  advance(state, { random, emit: () => {}, reveal: () => {} });
  return state;
}
