import { pick, shuffle, type Options, type Random, type Viewer } from '@turnstone/engine';
import { conformance } from '@turnstone/testkit';
import { DRAGONS, setUp, tableSizeOf, underlings, type Dragon, type Event, type State } from '.';
import type { RuleContext } from './events';
import { eggsOf } from './hatching-ground';

const kindsOf = ({ domestic, wild }: Dragon) => [...domestic, ...wild].map(({ kind }) => kind);
const EFFECT_KINDS = [...new Set(DRAGONS.flatMap(kindsOf))];

/** Only the order of the deck is hidden, but for the cards that the viewer is putting back. */
function disguise({ deck, decision }: State, viewer: Viewer, random: Random): void {
  const seen = decision?.kind === 'reorder-deck' && decision.seat === viewer ? decision.count : 0;
  deck.unshift(...shuffle(deck.splice(0, deck.length - seen), random));
}

/** Many kinds of effect are on one card of the 90. Here each kind is as likely as any to be next. */
function stackedDeck(random: Random): string[] {
  const stacked = shuffle([...EFFECT_KINDS], random).map((kind) =>
    pick(
      DRAGONS.filter((dragon) => kindsOf(dragon).includes(kind)),
      random,
    ),
  );
  return [...new Set([...stacked, ...shuffle([...DRAGONS], random)])].map(({ id }) => id);
}

function stacked(players: number, table: RuleContext, options: Options): State {
  return setUp(players, table, { deck: stackedDeck(table.random), options });
}

/** From a single egg to a few more than the largest Hatching Ground holds. */
function short(players: number, table: RuleContext, options: Options): State {
  const deck = stackedDeck(table.random).slice(0, 1 + table.random.below(20));
  return setUp(players, table, { deck, options });
}

/** Three rounds from the end: players have much to lose, and hold the last element of each egg. */
function late(players: number, table: RuleContext, options: Options): State {
  const state = stacked(players, table, options);
  state.round = tableSizeOf(state).rounds - 2;
  for (const player of state.players) {
    player.dragons.push(...state.deck.splice(0, table.random.below(7)));
    player.handlers.push({ id: 2, place: { at: 'ready-room' }, mayMove: true });
  }
  for (const { egg } of eggsOf(state)) {
    const holder = pick(state.players, table.random);
    egg.spaces.forEach(({ color, elements }, space) => {
      if (state.bag[color] === 0) return;
      state.bag[color]--;
      if (space === 0) holder.elements[color]++;
      else elements.push({ color, as: color });
    });
  }
  return state;
}

/** Play hardly ever completes a legendary egg unclaimed, so here five eggs are about to hatch. */
function stampede(players: number, table: RuleContext, options: Options): State {
  const state = late(players, table, options);
  const doomed = shuffle(eggsOf(state), table.random).slice(0, 5);
  for (const { slot } of doomed) state.chain.push({ kind: 'spread', slot, family: null });
  return state;
}

/** The kinds of effect that ran and found something to act on. */
function effectsFired(events: Event[]): string[] {
  return events.flatMap((event, index) =>
    'effect' in event && events[index + 1]?.type !== 'effect-fizzled' ? [event.effect.kind] : [],
  );
}

it('has 34 kinds of effect', () => expect(EFFECT_KINDS).toHaveLength(34));

it.each(
  conformance(underlings, {
    disguise,
    choosesInSecret: ({ decision }) => decision?.kind === 'reorder-deck',
    openings: { stacked, short, late, stampede },
    rarities: { all: EFFECT_KINDS, among: effectsFired },
    games: 4,
  }),
)('%s', (_, check) => check());
