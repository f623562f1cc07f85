import { pick, shuffle, type Random, type Viewer } from '@turnstone/engine';
import { conformance } from '@turnstone/testkit';
import { COLORS, DRAGONS, setUp, underlings, type Dragon, type Event, type State } from '.';
import type { Table } from './events';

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

function stacked(players: number, table: Table): State {
  return setUp(players, table, { deck: stackedDeck(table.random) });
}

/** From a single egg to a few more than the largest Hatching Ground holds. */
function short(players: number, table: Table): State {
  const deck = stackedDeck(table.random).slice(0, 1 + table.random.below(20));
  return setUp(players, table, { deck });
}

/** Players start with dragons to lose, and with the bag shared out to hatch big eggs by accident. */
function rich(players: number, table: Table): State {
  const state = stacked(players, table);
  for (const player of state.players) {
    player.dragons.push(...state.deck.splice(0, table.random.below(7)));
    for (const color of COLORS) {
      const share = table.random.below(state.bag[color] + 1);
      state.bag[color] -= share;
      player.elements[color] += share;
    }
  }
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
    openings: { stacked, short, rich },
    rarities: { all: EFFECT_KINDS, among: effectsFired },
    games: 4,
  }),
)('%s', (_, check) => check());
