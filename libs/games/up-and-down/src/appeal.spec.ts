import { upAndDown } from '.';
import { draw, given, misfits, mix, play } from '../test/given';

function bestFirst(position: Parameters<typeof given>[0]) {
  const { state, actions } = given(position);
  const appeal = upAndDown.appeal(state, 0);
  // Reversed, so that a tie can't pass for a preference.
  return actions()
    .reverse()
    .sort((one, other) => appeal(other) - appeal(one));
}

describe('the rule of thumb', () => {
  it('would rather play than draw, and rather draw than mix', () => {
    const hands: [string, string] = ['JC AS 2S 3S 4S 5S 2D 3D', 'KD'];
    expect(bestFirst({ hands, stacks: ['KS', ''], piles: ['7D', '9C'] }).slice(-2)).toEqual([
      draw,
      mix,
    ]);
    expect(bestFirst({ hands: [`JC ${misfits(1)}`, 'KD'], stacks: ['KS', ''] })).toEqual([
      play('JC', 1),
      draw,
    ]);
  });

  it('plays the card that another can follow', () => {
    expect(bestFirst({ hands: ['8S 10S 7D', 'KD'], piles: ['9H', '2C'] })[0]).toEqual(play('8S'));
  });

  it('covers the pile that the rest of the hand has no use for', () => {
    const plays = bestFirst({ hands: ['8S JC', 'KD'] });
    expect(plays.filter((action) => 'card' in action && action.card === '8S')).toEqual([
      play('8S', 0),
      play('8S', 1),
    ]);
  });

  it('does not count on the card that it plays', () => {
    const { state, actions } = given({ hands: ['8S 2D', 'KD'] });
    const { state: onePile } = given({ hands: ['8S 2D', 'KD'], piles: ['9H', 'JC'] });
    const [action] = actions();
    expect(upAndDown.appeal(state, 0)(action)).toBe(upAndDown.appeal(onePile, 0)(action));
  });
});
