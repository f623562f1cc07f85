import { seededRandom, type Viewer } from '@turnstone/engine';
import { deck, upAndDown } from '.';
import { given, play } from '../test/given';

const game = given({ hands: ['2S 3S', '8D KD 4D'], stacks: ['5S', '5D 6D'], turn: 1 }).after(
  play('8D', 1),
);
const viewers: Viewer[] = [0, 1, 'spectator'];

describe('a view', () => {
  it.each([
    [0, 0, ['2S', '3S']],
    [1, 1, ['KD', '4D']],
    ['spectator', null, []],
  ] as const)('for %s holds their own hand, the piles and all counts', (viewer, seat, hand) => {
    expect(game.view(viewer)).toStrictEqual({
      seat,
      hand,
      piles: ['9H', '8D'],
      buried: [game.state.piles[0].slice(0, -1), ['9C']],
      players: [
        { handCount: 2, stackCount: 1 },
        { handCount: 2, stackCount: 2 },
      ],
      turn: 0,
      passes: 0,
      idleTurns: 0,
      ending: null,
    });
  });

  it('can be changed without touching the game', () => {
    game.view(0).hand.pop();
    expect(game.view(0).hand).toHaveLength(2);
  });
});

describe('an imagined game', () => {
  const imagine = (viewer: Viewer, seed: number) =>
    upAndDown.imagine(game.view(viewer), seededRandom(seed));

  it.each(viewers)('looks to %s like the real one, and has every card', (viewer) => {
    const state = imagine(viewer, 1);
    expect(upAndDown.view(state, viewer)).toEqual(game.view(viewer));
    const held = state.players.flatMap(({ hand, stack }) => [...hand, ...stack]);
    expect([...held, ...state.piles.flat()].sort()).toEqual([...deck].sort());
  });

  it('may put any unseen card, and no other, in the rival’s hand', () => {
    const hands = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((seed) => imagine(0, seed).players[1].hand);
    expect(new Set(hands)).toEqual(new Set(['5S', 'KD', '4D', '5D', '6D']));
  });
});

it('copies a game so that nothing changeable is shared', () => {
  const before = JSON.stringify(game.state);
  const copy = upAndDown.clone(game.state);
  expect(JSON.stringify(copy)).toBe(before);
  for (const { hand, stack } of copy.players) hand.push(...stack.splice(0));
  for (const pile of copy.piles) pile.pop();
  expect(JSON.stringify(game.state)).toBe(before);
});
