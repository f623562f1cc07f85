import { calls, countCalls } from '../support/calls';
import { expect, test } from '../support/fixtures';
import { atStep, board, log, moveElsewhere, playSteps, prompt, sitDown } from '../support/table';
import { afterBots, firstToAct, tableFor } from './seating';

export function testMotion({ game, name, ...subject }) {
  // The game that is played by keyboard checks that nothing moves under reduced motion.
  test(`${name} moves its pieces`, async ({ visitor }) => {
    const ann = await visitor('Ann', { reducedMotion: 'no-preference' });
    await countCalls(ann, 'Element', 'animate');
    await sitDown([ann], game, tableFor(1, subject));
    await playSteps([ann], 12);
    expect(await calls(ann)).toBeGreaterThan(0);
  });

  test(`pointing at a line of ${name}’s log marks the board`, async ({ visitor }) => {
    const players = [await visitor('Ann'), await visitor('Bob')];
    await sitDown(players, game, tableFor(2, subject));
    const [first, second] = await firstToAct(players);
    await moveElsewhere(first);
    await atStep(second, (await afterBots(players)).seq);
    const pointingAt = async (target) => {
      await target.hover();
      return board(second).screenshot({ animations: 'disabled' });
    };

    // Again and again, since the board may still be showing the move.
    await expect(async () => {
      const before = await pointingAt(prompt(second));
      const marked = await pointingAt(log(second).getByRole('listitem').last());
      const after = await pointingAt(prompt(second));
      expect([marked.equals(before), after.equals(before)]).toEqual([false, true]);
    }).toPass({ timeout: 60_000 });
  });
}
