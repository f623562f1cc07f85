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
    // The move may still be sliding in.
    const plain = await board(second).screenshot({ animations: 'disabled' });

    await log(second).getByRole('listitem').last().hover();
    await expect(async () =>
      expect(plain.equals(await board(second).screenshot())).toBe(false),
    ).toPass();
    await prompt(second).hover();
    await expect(async () =>
      expect(plain.equals(await board(second).screenshot())).toBe(true),
    ).toPass();
  });
}
