import { at, type Context } from '@turnstone/engine';
import { conformance, type Briefing } from '.';
import {
  afterwards,
  flaws,
  openHands,
  telling,
  unsoundAtHighStakes,
  type Flaw,
} from '../test/flaws';
import { disguise, highHand as sound, type Event, type State } from '../test/high-hand';
import { orders, summary, withExtras } from '../test/high-hand-extras';

/** Runs the one property whose name starts with these words. */
function check(property: string, flaw: Flaw, briefing: Briefing<State, Event> = { disguise }) {
  const properties = conformance({ ...sound, ...flaw }, briefing);
  return at(
    properties.filter(([name]) => name.startsWith(property)),
    0,
  )[1];
}

describe('a sound game', () => {
  it.each(conformance(withExtras, { disguise }))('%s', (_, passes) => passes());

  it('passes by its name alone', () => {
    for (const [, passes] of conformance(sound)) passes();
  });
});

describe.each(flaws)('the property “%s…”', (property, games) => {
  it.each(games)('fails a game that %s', (_, flaw, complaint) => {
    expect(check(property, flaw)).toThrow(complaint);
  });
});

describe('orders', () => {
  it.each([
    ['takes', 'takes anything', { accept: () => ({ order: { type: 'stand' } }) }, 'for an order'],
    ['takes', 'trips over junk', { accept: ({ card }) => card.toFixed() }, 'TypeError'],
    ['has orders', 'refuses its offers', { offers: () => [{ type: 'stand' }] }, 'but refused'],
    ['has orders', 'stops with no JSON', { review: () => ({ code: NaN }) }, 'is NaN'],
    [
      'calls',
      'plays a card not held',
      { act: () => ({ action: { type: 'swap', card: 99 }, remains: null }) },
      'not allowed',
    ],
  ])('the property “%s…” fails a game that %s', (property, _, flaw, complaint) => {
    expect(check(property, { orders: { ...orders, ...flaw } } as Flaw)).toThrow(complaint);
  });
});

it.each([
  [{ scores: [0] }, 'scores 1 seats'],
  [{ scores: [0, 0] }, 'differs from the outcome'],
  [{ stage: { round: 4, of: 3 } }, 'the stage is'],
  [{ best: 'lowest' as const }, 'does not win'],
])('fails a summary with %j', (flaw, complaint) => {
  expect(check('sums', { summary: (view) => ({ ...summary(view), ...flaw }) })).toThrow(complaint);
});

it('needs `disguise` to catch a leak on which `view` and `imagine` agree', () => {
  expect(check('shows', openHands, {})).not.toThrow();
  expect(check('shows', openHands, { disguise })).toThrow('a secret shows');
});

it('lets a game announce a choice that it declares to be open', () => {
  const briefing = (secret: boolean) => ({ disguise, choosesInSecret: () => secret });
  expect(check('tells', telling('gave'), briefing(false))).not.toThrow();
  expect(check('tells', telling('gave'), briefing(true))).toThrow('a secret shows');
});

it('names the plan and the decision that broke a property', () => {
  const losesCards = afterwards(({ stock }) => stock.pop());
  expect(check('passes', losesCards)).toThrow(/"seed":\d+,"seats":.*decision 1, where seat 0/s);
});

describe('options', () => {
  it('are each tried, however few games are asked for', () => {
    expect(check('passes', unsoundAtHighStakes, { games: 0 })).toThrow(/"stakes":3.*is amiss/s);
  });

  it('are only those of the briefing, if it has any', () => {
    expect(check('passes', unsoundAtHighStakes, { options: [{}, { stakes: 2 }] })).not.toThrow();
  });

  it('reach an opening', () => {
    const flaw = { options: unsoundAtHighStakes.options };
    const openings = { unsound: unsoundAtHighStakes.setup };
    expect(check('passes', flaw, { openings })).toThrow('a card is amiss');
  });
});

describe('rarities', () => {
  const among = (events: Event[]) => events.map(({ type }) => type);

  it('fails when no game has one of them', () => {
    const rarities = { all: ['stood', 'cheated'], among };
    expect(check('is tried', {}, { rarities })).toThrow('no game had cheated');
  });

  it('tries the properties on an opening that has one, even with no other games', () => {
    const openings = {
      marked(players: number, table: Context<Event>): State {
        table.emit({ type: 'swapped' });
        return { ...sound.setup(players, table), stock: [0], turnsTaken: 6 };
      },
    };
    const passive: Flaw = { actions: (state, seat) => sound.actions(state, seat).slice(0, 1) };
    const briefing = { openings, rarities: { all: ['swapped'], among }, games: 0 };
    expect(check('passes', passive, briefing)).toThrow('after the set-up, a card is amiss');
  });
});
