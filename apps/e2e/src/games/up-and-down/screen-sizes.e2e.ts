import { mostAppealing } from '@turnstone/engine';
import { limits, upAndDown } from '@turnstone/up-and-down';
import { playAgainstBots } from '../../support/against-bots';
import { expect, test } from '../../support/fixtures';
import {
  clock,
  expectInSight,
  inGerman,
  larger,
  sideways,
  STATUS,
  upright,
} from '../../support/screens';
import { stage } from '../../support/staging';
import { seat } from '../../support/table';

test('a turn of Up and Down with a full hand is on screen at once', async ({ site, visitor }) => {
  const page = await visitor('Ann', inGerman);
  const choose = (game, state, seat, random) =>
    game.actions(state, seat).find(({ type }) => type === 'draw') ??
    mostAppealing(game, state, seat, random);
  const wanted = (state) => state.players[state.turn].hand.length === limits.fullHand;
  await stage(site, page, { game: upAndDown, choose, wanted, clock });
  const screens = [...upright, ...sideways, ...larger];
  await expectInSight(page, 'the curtain', screens, [STATUS, '[data-ready]']);

  await page.locator('[data-ready]').click();
  await expect(page.locator('button[data-card]')).toHaveCount(limits.fullHand);
  await expectInSight(page, 'a full hand', screens, [
    STATUS,
    '[role=timer]:not(li *)',
    '[data-pile]',
    'button[data-card]',
    'button[data-spot^=stack]',
    '[data-spot=mix-or-pass]',
  ]);
});

test('a replay of Up and Down has room for both open hands', async ({ visitor }) => {
  const page = await visitor('Ann', inGerman);
  const id = await seat([page], 'up-and-down', { seats: ['me', 'bot:easy'] });
  await playAgainstBots(page, id);
  await page.goto(`/t/${id}/replay`);
  await page.getByRole('radio').last().check();
  await expect(page.locator('[role=img][data-card]')).toHaveCount(2 * limits.freshHand);
  await expectInSight(page, 'open hands', [...upright, ...sideways, ...larger], []);
});
