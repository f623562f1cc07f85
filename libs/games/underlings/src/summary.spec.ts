import { underlings } from '.';
import { from } from '../test';

it('gives the round, and the scores with their balance bonus', () => {
  const players = [{ dragons: ['blood-whelp'] }, { dragons: ['sky-whelp', 'steam-whelp'] }, {}];
  const game = from('move', { round: 4, players, ground: { 0: 'tyche' } });
  expect(underlings.summary(game.view())).toEqual({
    stage: { round: 4, of: 13 },
    scores: [5, 8 + 15, 20],
    unit: 'points',
    best: 'highest',
  });
});
