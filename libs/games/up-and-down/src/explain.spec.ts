import { upAndDown, type Action } from '.';
import { draw, given, misfits, mix, play } from '../test/given';

/** The piles show 9♥ and 9♣, and every card that is not named is buried. */
it.each([
  [
    { code: 'keeps-awkward-card', params: { card: '8S', count: 2 } },
    ['8S 2S', 'KD'],
    draw,
    play('8S'),
  ],
  [{ code: 'misses-play', params: { card: '8S' } }, ['8S 2S', '7D 7C'], draw, play('8S')],
  [{ code: 'undoes-draws', params: { count: 8 } }, [misfits(8), 'KD'], mix, draw],
  [{ code: 'puts-off-drawing', params: { count: 1 } }, ['8S 2S', 'KD'], play('8S'), draw],
  [
    { code: 'buries-chance', params: { card: '7H', count: 2 } },
    ['8S 7H', 'KD'],
    play('8S', 0),
    play('8S', 1),
  ],
  [
    { code: 'opens-piles', params: { count: 1, fewer: 0 } },
    ['8S 2S', 'JC'],
    play('8S', 0),
    play('8S', 1),
  ],
  [
    { code: 'no-follow-up', params: { card: 'JH' } },
    ['8S JH', '10D 10S 10C'],
    play('8S', 0),
    play('8S', 1),
  ],
])('%j', (explanation, hands, played, better) => {
  const game = given({ hands: hands as [string, string], stacks: ['KS', ''] });
  expect(game.actions()).toEqual(expect.arrayContaining([played, better]));
  expect(upAndDown.explain(game.view(0), 0, played as Action, better as Action)).toEqual(
    explanation,
  );
});
