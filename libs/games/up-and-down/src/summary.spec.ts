import { upAndDown } from '.';
import { given } from '../test/given';

it('counts the cards left in hand and stack', () => {
  const game = given({ hands: ['KS 2S', 'KD'], stacks: ['3S', ''] });
  expect(upAndDown.summary(game.view('spectator'))).toEqual({
    stage: null,
    scores: [3, 1],
    unit: 'cards',
    best: 'lowest',
  });
});
