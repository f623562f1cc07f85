import { pick, seededRandom, shuffle, type Announcement, type Random } from '@turnstone/engine';
import { claimantOf, COLORS, dragonOf, DRAGONS, setUp, underlings } from '@turnstone/underlings';
import type { Action, Event, State } from '@turnstone/underlings';

/** A position, with the events that led to it in every form that somebody hears. */
export interface Moment {
  state: State;
  events: Event[];
}

/**
 * A seeded game in which rare things happen often: the legendary dragons come early, everybody
 * starts with a few small ones, and whoever is to place is handed elements.
 */
export function* eventfulGame(seed: number, players = 2 + (seed % 5)): Generator<Moment> {
  const random = seededRandom(seed);
  const cards = shuffle([...DRAGONS], random);
  const early = cards.filter(({ family }, index) => family === 'legendary' || index % 4 === 0);
  const deck = [...new Set([...early, ...cards])].map(({ id }) => id);
  const heard: Announcement<Event>[] = [];
  const table = { random, emit: (event: Event) => heard.push({ event }), reveal: () => undefined };
  const state = setUp(players, table, { deck });
  const small = state.deck.filter((id) => dragonOf(id).points <= 5);
  state.players.forEach((player, seat) => (player.dragons = small.splice(0, seat === 0 ? 2 : 3)));
  state.deck = state.deck.filter((id) => dragonOf(id).points > 5 || small.includes(id));

  for (;;) {
    const { decision } = state;
    if (decision?.kind === 'place') {
      const { elements } = state.players[decision.seat];
      for (const color of COLORS) elements[color] = Math.max(1, elements[color]);
    }
    yield { state: underlings.clone(state), events: heard.splice(0).map(({ event }) => event) };
    if (!decision) return;
    underlings.apply(state, decision.seat, choose(state, decision.seat, random), table);
  }
}

function choose(state: State, seat: number, random: Random): Action {
  const actions = underlings.actions(state, seat);
  // Wild dragons come late, when there are dragons and handlers for them to take away.
  const mischief = state.round > 5 && random.below(2) === 0;
  const purposeful = actions.filter((action) =>
    action.type === 'place'
      ? claimantOf(state, action.slot) === (mischief ? undefined : seat)
      : action.type === 'claim' || (action.type === 'stay' && action.at !== 'ready-room'),
  );
  const [first] = purposeful;
  return first && random.below(8) > 0 ? first : pick(actions, random);
}

/** The first few moments of each sort in many games, where `sortsOf` says what a moment shows. */
export function sample(
  games: number,
  each: number,
  sortsOf: (moment: Moment) => string[],
): Map<string, Moment[]> {
  const found = new Map<string, Moment[]>();
  for (let seed = 0; seed < games; seed++) {
    for (const moment of eventfulGame(seed)) {
      for (const sort of new Set(sortsOf(moment))) {
        const moments = found.get(sort) ?? [];
        if (moments.length < each) found.set(sort, [...moments, moment]);
      }
    }
  }
  return found;
}

export const NAMES = ['Ada', 'O’Brien {x}', 'Chloé', 'Dmitri', 'Eun-ji', 'Farid'];
