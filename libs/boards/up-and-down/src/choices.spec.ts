import type { Action, View } from '@turnstone/up-and-down';
import { aView } from '../test/views';
import { foresee, legalActions, nearestMiss } from './choices';

describe('the legal actions', () => {
  it('are those of the rules', () => {
    expect(legalActions(aView({ hand: ['7H', 'KS'] }))).toEqual([
      { type: 'play', card: '7H', pile: 0 },
      { type: 'draw' },
    ]);
  });

  it.each<Partial<View>>([{ turn: 1 }, { seat: null, hand: [] }, { ending: 'passed' }])(
    'are none given %j',
    (changes) => {
      expect(legalActions(aView(changes))).toEqual([]);
    },
  );
});

it.each([
  ['7S', 0],
  ['AS', 1],
] as const)('explains a misfit %s against the closer pile, %i', (card, pile) => {
  expect(nearestMiss(card, aView({ piles: ['9H', '3C'] })).pile).toBe(pile);
});

describe('a foreseen move', () => {
  it('puts a played card on its pile and passes the turn', () => {
    const view = foresee(aView({ hand: ['8S', 'KS'] }), { type: 'play', card: '8S', pile: 1 });
    expect(view).toMatchObject({ hand: ['KS'], piles: ['9H', '8S'], turn: 1 });
  });

  it('counts a drawn card without naming it', () => {
    const view = foresee(aView({ hand: ['KS'] }), { type: 'draw' });
    expect(view.hand).toEqual(['KS']);
    expect(view.players[0]).toEqual({ handCount: 2, stackCount: 23 });
  });

  it('names no card after a mix', () => {
    const before = aView({ hand: ['AS', '2S', '3S', '4S', '5S', '6S', '7S', '8S'] });
    const view = foresee(before, { type: 'mix' });
    expect(view.hand).toEqual([]);
    expect(view.players[0]).toEqual({ handCount: 5, stackCount: 20 });
  });

  it.each<[Action, Partial<View>]>([
    [{ type: 'play', card: 'KS', pile: 0 }, { hand: ['KS'] }],
    [{ type: 'pass' }, {}],
    [{ type: 'draw' }, { turn: 1 }],
    [{ type: 'draw' }, { seat: null, hand: [] }],
  ])('changes nothing when %j will be refused, given %j', (action, changes) => {
    const view = aView(changes);
    expect(foresee(view, action)).toBe(view);
  });
});
