import { countVisits } from '.';
import { highHand } from '../test/high-hand';

/** "Always stand". */
const STAND = { type: 'stand' } as const;
const game: typeof highHand = {
  ...highHand,
  orders: {
    offers: () => [STAND],
    accept: () => ({ order: STAND }),
    conflict: () => true,
    review: () => 'stands',
    act: (order) => ({ action: STAND, remains: order }),
    advise: () => [STAND],
  },
};

it.each([
  [[], [3, 3]],
  [[0], [1, 3]],
  [
    [0, 1],
    [1, 1],
  ],
])('counts a visit for each turn that no order plays, with orders from %j', (ordering, visits) => {
  expect(countVisits(game, 2, 1, ordering).visits).toEqual(visits);
});

it('counts a player’s decisions in a row as one visit', () => {
  const toAct = ({ turnsTaken }) => (turnsTaken < 6 ? [turnsTaken < 4 ? 0 : 1] : []);
  expect(countVisits({ ...game, toAct, actions: () => [STAND] }, 2, 1, []).visits).toEqual([1, 1]);
});
