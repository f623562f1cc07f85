import { upAndDown } from '..';
import { draw, given, misfits, mix, play } from '../../test/given';

function bestFirst(position: Parameters<typeof given>[0]) {
  const { state, actions } = given(position);
  const appeal = upAndDown.appeal(state, 0);
  return actions().sort((one, other) => appeal(other) - appeal(one));
}

describe('the rule of thumb', () => {
  it('finds any play or draw sensible, and a mix not', () => {
    const { state, actions } = given({ hands: [`JC ${misfits(7)}`, 'KD'], stacks: ['KS', ''] });
    const appeal = upAndDown.appeal(state, 0);

    expect(actions().filter((action) => appeal(action) < 0)).toEqual([mix]);
  });

  it('is keener to draw with a small hand than with a large one', () => {
    const appealOfDraw = (held: number) => {
      const { state } = given({ hands: [misfits(held), 'KD'], stacks: ['KS', ''] });
      return upAndDown.appeal(state, 0)(draw);
    };

    expect(appealOfDraw(6)).toBeGreaterThan(appealOfDraw(9));
  });

  it('plays the card that starts a run', () => {
    expect(bestFirst({ hands: ['8S 10S 7D', 'KD'], piles: ['9H', '2C'] })[0]).toEqual(play('10S'));
  });

  it('covers the pile that the rest of the hand has no use for', () => {
    const plays = bestFirst({ hands: ['8S JC', 'KD'] }).filter(({ card }) => card === '8S');

    expect(plays).toEqual([play('8S', 0), play('8S', 1)]);
  });

  it('covers the pile that the rival’s last card needs', () => {
    expect(bestFirst({ hands: ['8S 2D', 'JC'] })[0]).toEqual(play('8S', 1));
  });
});
