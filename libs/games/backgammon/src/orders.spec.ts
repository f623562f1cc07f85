import { giveOrder, orderedAction, reviewOrders } from '@turnstone/engine';
import { act, given } from '../test/given';
import { backgammon, notationOf } from '.';

const [forced, onBar, roll] = [
  { type: 'forced' },
  { type: 'roll-on-bar' },
  { type: 'roll', game: 1 },
];
const all = [forced, onBar, roll];

function ordered(state, orders) {
  const action = orderedAction(backgammon, state, 0, orders)?.action;
  return action?.steps ? notationOf(action.steps) : action?.type;
}

it.each([
  ['makes an only play', { own: { 13: 1 }, other: { 2: 2 }, dice: [6, 5] }, [forced], '13/7'],
  ['leaves a choice of plays', { dice: [6, 5] }, all, undefined],
  ['rolls', {}, [roll], 'roll'],
  ['rolls from the bar', { own: { 25: 1 } }, [onBar], 'roll'],
  ['leaves the cube to a player who has entered', {}, [forced, onBar], undefined],
  ['never answers a double', { turn: 1, offer: { type: 'double' } }, all, undefined],
  [
    'nor a concession',
    { own: { 13: 1 }, turn: 1, dice: [6, 6], offer: { type: 'concession', win: 1 } },
    all,
    undefined,
  ],
])('an order %s', (_, position, orders, played) => {
  expect(ordered(given(position), orders)).toBe(played);
});

it('never gives away the cube of the next game', () => {
  const before = given({ turn: 1, offer: { type: 'double' } });
  const after = act(before, 'drop', 2, 1).state;
  const move = { before, seat: 0, action: { type: 'drop' }, after };

  expect(reviewOrders(backgammon, move, 0, all).orders).toEqual([forced, onBar]);
  expect(giveOrder(backgammon, after, 0, [], roll).refusal.code).toBe('other-game');
});
