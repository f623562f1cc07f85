import { mostAppealing, range, seededRandom, silentTable } from '@turnstone/engine';
import { hearts } from '..';
import { newGame, play } from '../../test/given';
import { midDeal } from '../../test/mid-deal';

function favourite(plays: string, hand: string) {
  const { state, seat } = midDeal(plays, hand);
  return mostAppealing(hearts, state, seat, seededRandom(1)).card;
}

it('ducks the queen, and thinks it silly to take her', () => {
  const { state, seat } = midDeal('2C 3C 4C AC  2S QS 3S', 'AS 4S 5C 9C 2D 5D 8D JD 3H 6H 9H JH');
  const rate = hearts.appeal(state, seat);
  expect(rate(play('4S'))).toBeGreaterThan(0);
  expect(rate(play('AS'))).toBeLessThan(0);
});

it('drops the queen under the ace', () => {
  expect(favourite('2C 3C 4C AC  2S AS', 'QS 4S 5S 5C 9C 2D 5D 8D 3H 6H 9H JH')).toBe('QS');
});

it('counts cards: it doesn’t lead a low club when nobody else has one', () => {
  const plays = '2C 4C 5C 6C  7C 8C 9C 10C  JC QC KC AC';
  expect(favourite(plays, '3C 7D 8D 9D 10D 9H 10H 3H KS AS')).toMatch(/D$/);
});

it('never sees hidden cards', () => {
  const random = seededRandom(1);
  const { state } = newGame({ target: 0 });
  while (!hearts.outcome(state)) {
    const [seat] = hearts.toAct(state);
    const worlds = [state, ...range(2).map(() => hearts.imagine(hearts.view(state, seat), random))];
    const [real, ...imagined] = worlds.map((world) =>
      hearts.actions(state, seat).map(hearts.appeal(world, seat)),
    );
    expect(imagined).toEqual([real, real]);
    hearts.apply(state, seat, mostAppealing(hearts, state, seat, random), silentTable(random));
  }
});
