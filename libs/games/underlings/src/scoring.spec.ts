import { during } from '../test';
import { scoresOf } from '.';

const ended = (...hands: string[][]) =>
  during('place', { players: hands.map((dragons) => ({ dragons })) });
const totals = (...hands: string[][]) => scoresOf(ended(...hands).view()).map(({ total }) => total);

const WARM = ['steam-whelp', 'brimstone-whelp', 'sunstone-whelp', 'steam-drake'];
const COOL = ['void-whelp', 'undine-whelp', 'twilight-whelp', 'void-drake'];

describe('scoring', () => {
  it('adds up the dragons, with no bonus between two players', () => {
    expect(totals([], ['cordath'])).toEqual([0, 20]);
    expect(totals(['sky-wyrm', 'void-whelp', 'aeon-whelp'], ['tyche'])).toEqual([21, 16]);
  });

  it('shows how each total comes about', () => {
    const game = ended(
      ['sky-wyrm', 'void-whelp', 'aeon-whelp', 'cordath', 'steam-whelp'],
      [],
      ['undine-whelp', 'water-wyvern'],
      ['brimstone-whelp', 'sunstone-whelp'],
      ['sky-whelp'],
    );

    expect(scoresOf(game.view())).toEqual([
      { points: 44, balance: 0, bonus: 20, total: 64 },
      { points: 0, balance: 0, bonus: 20, total: 20 },
      { points: 13, balance: -2, bonus: 15, total: 28 },
      { points: 6, balance: 2, bonus: 15, total: 21 },
      { points: 5, balance: 1, bonus: 0, total: 5 },
    ]);
  });

  it.each([
    ['only neutral dragons or none', [['tyche'], [], []], [20, 20, 20]],
    ['a tie for the warmest', [[WARM[0]], [WARM[1]], []], [15, 15, 20]],
    ['a tie for the coolest', [[COOL[0]], [COOL[1]], []], [15, 15, 20]],
    ['warm hands only', [[WARM[0]], [WARM[1], WARM[2]], [WARM[3]]], [0, 15, 0]],
    ['cool hands only', [[COOL[0]], [COOL[1], COOL[2]], [COOL[3]]], [0, 15, 0]],
  ])('gives the right bonuses for %s', (_, hands, bonuses) => {
    expect(scoresOf(ended(...hands).view()).map(({ bonus }) => bonus)).toEqual(bonuses);
  });

  it('ranks by total, and lets tied players share the win', () => {
    expect(ended([], ['sky-whelp'], [WARM[0], WARM[1]], ['cordath'], []).outcome).toEqual({
      kind: 'ranked',
      standings: [
        { rank: 3, score: 20 },
        { rank: 5, score: 5 },
        { rank: 2, score: 21 },
        { rank: 1, score: 35 },
        { rank: 3, score: 20 },
      ],
    });
    expect(ended(['tyche'], ['tiamat']).outcome).toMatchObject({
      standings: [{ rank: 1 }, { rank: 1 }],
    });
  });
});
