import type { View } from '@turnstone/up-and-down';
import { aView } from '../../test/views';
import { foresee } from '../choices';
import { flightsBetween } from './flights';

const before = aView({ hand: ['8S', 'KS'] });
const played = foresee(before, { type: 'play', card: '8S', pile: 0 });
const drawing = foresee(before, { type: 'draw' });
const drawn: View = { ...drawing, hand: ['8S', 'KS', '2D'] };

const rivalHolding = (handCount: number, stackCount: number, changes?: Partial<View>) =>
  aView({ turn: 1, players: [before.players[0], { handCount, stackCount }], ...changes });

describe('the viewer’s cards', () => {
  it.each([
    ['a play', before, played, [{ from: '8S', to: '8S' }]],
    ['its confirmation', played, { ...played }, []],
    ['its refusal', played, before, [{ from: '8S', to: '8S' }]],
    ['a foreseen draw', before, drawing, [{ from: 'stack-0', to: 'back-0-0' }]],
    ['the card turning over', drawing, drawn, [{ from: 'back-0-0', to: '2D' }]],
    ['a draw made elsewhere', before, drawn, [{ from: 'stack-0', to: '2D' }]],
    ['a change of seats', before, aView({ seat: 1, hand: ['2D'] }), []],
  ])('fly as they should on %s', (_, from, to, flights) => {
    expect(flightsBetween(from, to)).toEqual(flights);
  });
});

describe('the rival’s cards', () => {
  it('fly from the end of their hand to a pile', () => {
    const after = rivalHolding(4, 20, { piles: ['9H', '10D'], buried: [[], ['9C']] });
    expect(flightsBetween(rivalHolding(5, 20), after)).toEqual([{ from: 'back-1-4', to: '10D' }]);
  });

  it('fly from their stack on a draw', () => {
    expect(flightsBetween(rivalHolding(5, 20), rivalHolding(6, 19))).toEqual([
      { from: 'stack-1', to: 'back-1-5' },
    ]);
  });

  it('are all dealt anew on a mix', () => {
    expect(flightsBetween(rivalHolding(8, 17), rivalHolding(5, 20))).toHaveLength(5);
  });
});
