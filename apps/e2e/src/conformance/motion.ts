import { calls, countCalls } from '../support/calls';
import { expect, test } from '../support/fixtures';
import { atStep, board, log, moveElsewhere, playSteps, prompt, sitDown } from '../support/table';
import { afterBots, firstToAct, tableFor } from './seating';

export function testMotion({ game, name, ...subject }) {
  for (const [reducedMotion, moves] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    test(`${name} ${moves ? 'moves its pieces' : 'keeps still under reduced motion'}`, async ({
      visitor,
    }) => {
      const ann = await visitor('Ann', { reducedMotion });
      await countCalls(ann, 'Element', 'animate');
      await sitDown([ann], game, tableFor(1, subject));
      await playSteps([ann], 12);
      expect((await calls(ann)) > 0).toBe(moves);
    });
  }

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
