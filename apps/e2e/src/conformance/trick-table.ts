import { expect, sizes, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import {
  clock,
  expectInSight,
  inGerman,
  larger,
  sideways,
  STATUS,
  upright,
} from '../support/screens';
import { atStep, button, seat, sitDown } from '../support/table';
import { afterBots, playUntil, tableFor } from './seating';

const screens = [...upright.slice(0, 2), ...sideways, ...larger];
const ALWAYS = [STATUS, 'button[data-card]', '[data-legal]'];

/** For a board on the card kit's trick table: all that a move needs is in sight on any screen. */
export function testTrickTable({ game, name }) {
  test(`${name} fits every screen before, during and after a deal`, async ({ visitor }) => {
    const page = await visitor('Ann', inGerman);
    const id = await sitDown([page], game, { ...tableFor(1, { players: 4 }), clock });
    const goTo = async (wanted) => atStep(page, (await playUntil([page], id, wanted)).seq);
    const check = async (what, needed) => {
      await expectInSight(page, `${game} ${what}`, screens, [...ALWAYS, needed]);
      await page.setViewportSize(sizes.phone);
      await inspect(page, `${game} ${what}`);
    };

    await goTo(() => true);
    await check('before the tricks', '[data-spot^=seat]');

    await goTo(({ view }) => view.trick.cards.length > 1);
    const { view } = await afterBots([page]);
    await expect(page.locator('[data-laid]')).toHaveCount(view.trick.cards.length);
    await check('in a trick', '[data-spot^=seat]');

    await goTo(({ view }) => view.deal === 2);
    // The pause waits for somebody who is in it.
    await button(page, 'Weiter').focus();
    await check('between deals', '[data-pause] :is(td, [role=img])');

    await page.keyboard.press('Enter');
    await expect(page.locator('[data-card]:focus')).toBeVisible();
    await button(page, 'Punktezettel').click();
    await expectInSight(page, `${game} score sheet`, [upright[0], sideways[0]], []);

    const short = await seat([page], game, tableFor(1, { players: 4, options: { target: 0 } }));
    await playUntil([page], short, () => false);
    await page.goto(`/t/${short}/replay`);
    await page.getByRole('radio').last().check();
    await expect(page.locator('[role=img][data-card]')).toHaveCount(52);
    await expectInSight(page, `${game} open hands`, screens, []);
  });
}
