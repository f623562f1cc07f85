import { judge, LEVELS, winningChances } from '.';
import { menu } from '../test/menu';
import { choiceIn, thinking, viewpointIn } from '../test/play';

const PAIRS = [
  [0, 2],
  [1, 3],
];

const choice = ({ game, state }, level = 'hard') => choiceIn(game, state, level, thinking(60)).type;
const verdict = ({ game, state }, type: string) =>
  judge(viewpointIn(game, state), { type }, thinking(60));
const chances = ({ game, state }, chosen: string) =>
  winningChances({ game, state: { ...state, chosen }, sides: game.sides() }, thinking(1));

describe.each([
  ['its end', false],
  ['a forecast', true],
])('with partners, in a game that is judged by %s', (_, endless) => {
  const dishes = { selfish: [3, 2, 0, 2], generous: [0, 2, 9, 2] };
  const table = menu(dishes, { sides: PAIRS, endless });

  it('hard, which also gives the hints, gives up its own points for more of its partner’s', () => {
    expect(choice(table)).toBe('generous');
    expect(choice(menu(dishes, { sides: [[0], [1], [2], [3]], endless }))).toBe('selfish');
  });

  it('a review counts the partner’s loss as the player’s own', () => {
    expect(verdict(table, 'selfish')).toMatchObject({ better: { type: 'generous' }, points: 6 });
    expect(verdict(table, 'generous')).toBeUndefined();
  });
});

it('gives each partner the whole chance of a win, and half of a tie', () => {
  const table = menu({ win: [1, 0, 0, 0], tie: [1, 0, 0, 1] }, { sides: PAIRS });

  expect(chances(table, 'win')).toEqual([1, 0, 1, 0]);
  expect(chances(table, 'tie')).toEqual([0.5, 0.5, 0.5, 0.5]);
});

describe.each([
  ['co-operative', [[0, 1]], { short: [4, 0], enough: [0, 5], plenty: [1, 9] }],
  ['solo', [[0]], { short: [4], enough: [5], plenty: [10] }],
])('a %s game', (_, sides, dishes) => {
  const table = menu(dishes, { sides, goal: 5 });

  it.each(LEVELS)('is played to be won by %s', (level) => {
    expect(choice(table, level)).not.toBe('short');
  });

  it('is won by as much as hard can, also by a forecast', () => {
    expect(choice(table)).toBe('plenty');
    expect(choice(menu(dishes, { sides, endless: true }))).toBe('plenty');
  });

  it('is won or lost, and a review knows what lost it', () => {
    expect([chances(table, 'enough')[0], chances(table, 'short')[0]]).toEqual([1, 0]);
    expect(verdict(table, 'short')).toMatchObject({ cost: 1 });
  });
});

it.each([
  ['against a rival', [[0], [1]]],
  ['alone', [[0]]],
])('seeks the lowest score where that is best, %s', (_, sides) => {
  const table = menu({ heavy: [9, 5], light: [4, 5], lightest: [1, 5] }, { sides, best: 'lowest' });

  expect(choice(table)).toBe('lightest');
  expect(verdict(table, 'heavy')).toMatchObject({ better: { type: 'lightest' }, points: 8 });
});
